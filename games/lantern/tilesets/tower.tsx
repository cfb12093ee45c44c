<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tower" tilewidth="16" tileheight="16" tilecount="608" columns="16">
 <image source="tower.png" width="256" height="608"/>
 <tile id="16">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="17">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="18">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="19">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="20">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="21">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="22">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="23">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="24">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="25">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="26">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="27">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="28">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="29">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="30">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="31">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="32">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="33">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="34">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="35">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="36">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="37">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="38">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="39">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="40">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="41">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="42">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="43">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="44">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="45">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="46">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="47">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="48">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="49">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="50">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="51">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="52">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="53">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="54">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="55">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="56">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="57">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="58">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="59">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="60">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="61">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="62">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="192">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="240" duration="240"/>
   <frame tileid="432" duration="240"/>
   <frame tileid="433" duration="240"/>
   <frame tileid="434" duration="240"/>
  </animation>
 </tile>
 <tile id="241">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="241" duration="240"/>
   <frame tileid="435" duration="240"/>
   <frame tileid="436" duration="240"/>
   <frame tileid="437" duration="240"/>
  </animation>
 </tile>
 <tile id="242">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="242" duration="240"/>
   <frame tileid="438" duration="240"/>
   <frame tileid="439" duration="240"/>
   <frame tileid="440" duration="240"/>
  </animation>
 </tile>
 <tile id="243">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="243" duration="240"/>
   <frame tileid="441" duration="240"/>
   <frame tileid="442" duration="240"/>
   <frame tileid="443" duration="240"/>
  </animation>
 </tile>
 <tile id="244">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="244" duration="240"/>
   <frame tileid="444" duration="240"/>
   <frame tileid="445" duration="240"/>
   <frame tileid="446" duration="240"/>
  </animation>
 </tile>
 <tile id="245">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="245" duration="240"/>
   <frame tileid="447" duration="240"/>
   <frame tileid="448" duration="240"/>
   <frame tileid="449" duration="240"/>
  </animation>
 </tile>
 <tile id="246">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="246" duration="240"/>
   <frame tileid="450" duration="240"/>
   <frame tileid="451" duration="240"/>
   <frame tileid="452" duration="240"/>
  </animation>
 </tile>
 <tile id="247">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="247" duration="240"/>
   <frame tileid="453" duration="240"/>
   <frame tileid="454" duration="240"/>
   <frame tileid="455" duration="240"/>
  </animation>
 </tile>
 <tile id="248">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="248" duration="240"/>
   <frame tileid="456" duration="240"/>
   <frame tileid="457" duration="240"/>
   <frame tileid="458" duration="240"/>
  </animation>
 </tile>
 <tile id="249">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="249" duration="240"/>
   <frame tileid="459" duration="240"/>
   <frame tileid="460" duration="240"/>
   <frame tileid="461" duration="240"/>
  </animation>
 </tile>
 <tile id="250">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="250" duration="240"/>
   <frame tileid="462" duration="240"/>
   <frame tileid="463" duration="240"/>
   <frame tileid="464" duration="240"/>
  </animation>
 </tile>
 <tile id="251">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="251" duration="240"/>
   <frame tileid="465" duration="240"/>
   <frame tileid="466" duration="240"/>
   <frame tileid="467" duration="240"/>
  </animation>
 </tile>
 <tile id="252">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="252" duration="240"/>
   <frame tileid="468" duration="240"/>
   <frame tileid="469" duration="240"/>
   <frame tileid="470" duration="240"/>
  </animation>
 </tile>
 <tile id="253">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="253" duration="240"/>
   <frame tileid="471" duration="240"/>
   <frame tileid="472" duration="240"/>
   <frame tileid="473" duration="240"/>
  </animation>
 </tile>
 <tile id="254">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="254" duration="240"/>
   <frame tileid="474" duration="240"/>
   <frame tileid="475" duration="240"/>
   <frame tileid="476" duration="240"/>
  </animation>
 </tile>
 <tile id="255">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="255" duration="240"/>
   <frame tileid="477" duration="240"/>
   <frame tileid="478" duration="240"/>
   <frame tileid="479" duration="240"/>
  </animation>
 </tile>
 <tile id="256">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="256" duration="240"/>
   <frame tileid="480" duration="240"/>
   <frame tileid="481" duration="240"/>
   <frame tileid="482" duration="240"/>
  </animation>
 </tile>
 <tile id="257">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="257" duration="240"/>
   <frame tileid="483" duration="240"/>
   <frame tileid="484" duration="240"/>
   <frame tileid="485" duration="240"/>
  </animation>
 </tile>
 <tile id="258">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="258" duration="240"/>
   <frame tileid="486" duration="240"/>
   <frame tileid="487" duration="240"/>
   <frame tileid="488" duration="240"/>
  </animation>
 </tile>
 <tile id="259">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="259" duration="240"/>
   <frame tileid="489" duration="240"/>
   <frame tileid="490" duration="240"/>
   <frame tileid="491" duration="240"/>
  </animation>
 </tile>
 <tile id="260">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="260" duration="240"/>
   <frame tileid="492" duration="240"/>
   <frame tileid="493" duration="240"/>
   <frame tileid="494" duration="240"/>
  </animation>
 </tile>
 <tile id="261">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="261" duration="240"/>
   <frame tileid="495" duration="240"/>
   <frame tileid="496" duration="240"/>
   <frame tileid="497" duration="240"/>
  </animation>
 </tile>
 <tile id="262">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="262" duration="240"/>
   <frame tileid="498" duration="240"/>
   <frame tileid="499" duration="240"/>
   <frame tileid="500" duration="240"/>
  </animation>
 </tile>
 <tile id="263">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="263" duration="240"/>
   <frame tileid="501" duration="240"/>
   <frame tileid="502" duration="240"/>
   <frame tileid="503" duration="240"/>
  </animation>
 </tile>
 <tile id="264">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="264" duration="240"/>
   <frame tileid="504" duration="240"/>
   <frame tileid="505" duration="240"/>
   <frame tileid="506" duration="240"/>
  </animation>
 </tile>
 <tile id="265">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="265" duration="240"/>
   <frame tileid="507" duration="240"/>
   <frame tileid="508" duration="240"/>
   <frame tileid="509" duration="240"/>
  </animation>
 </tile>
 <tile id="266">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="266" duration="240"/>
   <frame tileid="510" duration="240"/>
   <frame tileid="511" duration="240"/>
   <frame tileid="512" duration="240"/>
  </animation>
 </tile>
 <tile id="267">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="267" duration="240"/>
   <frame tileid="513" duration="240"/>
   <frame tileid="514" duration="240"/>
   <frame tileid="515" duration="240"/>
  </animation>
 </tile>
 <tile id="268">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="268" duration="240"/>
   <frame tileid="516" duration="240"/>
   <frame tileid="517" duration="240"/>
   <frame tileid="518" duration="240"/>
  </animation>
 </tile>
 <tile id="269">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="269" duration="240"/>
   <frame tileid="519" duration="240"/>
   <frame tileid="520" duration="240"/>
   <frame tileid="521" duration="240"/>
  </animation>
 </tile>
 <tile id="270">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="270" duration="240"/>
   <frame tileid="522" duration="240"/>
   <frame tileid="523" duration="240"/>
   <frame tileid="524" duration="240"/>
  </animation>
 </tile>
 <tile id="271">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="271" duration="240"/>
   <frame tileid="525" duration="240"/>
   <frame tileid="526" duration="240"/>
   <frame tileid="527" duration="240"/>
  </animation>
 </tile>
 <tile id="272">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="272" duration="240"/>
   <frame tileid="528" duration="240"/>
   <frame tileid="529" duration="240"/>
   <frame tileid="530" duration="240"/>
  </animation>
 </tile>
 <tile id="273">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="273" duration="240"/>
   <frame tileid="531" duration="240"/>
   <frame tileid="532" duration="240"/>
   <frame tileid="533" duration="240"/>
  </animation>
 </tile>
 <tile id="274">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="274" duration="240"/>
   <frame tileid="534" duration="240"/>
   <frame tileid="535" duration="240"/>
   <frame tileid="536" duration="240"/>
  </animation>
 </tile>
 <tile id="275">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="275" duration="240"/>
   <frame tileid="537" duration="240"/>
   <frame tileid="538" duration="240"/>
   <frame tileid="539" duration="240"/>
  </animation>
 </tile>
 <tile id="276">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="276" duration="240"/>
   <frame tileid="540" duration="240"/>
   <frame tileid="541" duration="240"/>
   <frame tileid="542" duration="240"/>
  </animation>
 </tile>
 <tile id="277">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="277" duration="240"/>
   <frame tileid="543" duration="240"/>
   <frame tileid="544" duration="240"/>
   <frame tileid="545" duration="240"/>
  </animation>
 </tile>
 <tile id="278">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="278" duration="240"/>
   <frame tileid="546" duration="240"/>
   <frame tileid="547" duration="240"/>
   <frame tileid="548" duration="240"/>
  </animation>
 </tile>
 <tile id="279">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="279" duration="240"/>
   <frame tileid="549" duration="240"/>
   <frame tileid="550" duration="240"/>
   <frame tileid="551" duration="240"/>
  </animation>
 </tile>
 <tile id="280">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="280" duration="240"/>
   <frame tileid="552" duration="240"/>
   <frame tileid="553" duration="240"/>
   <frame tileid="554" duration="240"/>
  </animation>
 </tile>
 <tile id="281">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="281" duration="240"/>
   <frame tileid="555" duration="240"/>
   <frame tileid="556" duration="240"/>
   <frame tileid="557" duration="240"/>
  </animation>
 </tile>
 <tile id="282">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="282" duration="240"/>
   <frame tileid="558" duration="240"/>
   <frame tileid="559" duration="240"/>
   <frame tileid="560" duration="240"/>
  </animation>
 </tile>
 <tile id="283">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="283" duration="240"/>
   <frame tileid="561" duration="240"/>
   <frame tileid="562" duration="240"/>
   <frame tileid="563" duration="240"/>
  </animation>
 </tile>
 <tile id="284">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="284" duration="240"/>
   <frame tileid="564" duration="240"/>
   <frame tileid="565" duration="240"/>
   <frame tileid="566" duration="240"/>
  </animation>
 </tile>
 <tile id="285">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="285" duration="240"/>
   <frame tileid="567" duration="240"/>
   <frame tileid="568" duration="240"/>
   <frame tileid="569" duration="240"/>
  </animation>
 </tile>
 <tile id="286">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="286" duration="240"/>
   <frame tileid="570" duration="240"/>
   <frame tileid="571" duration="240"/>
   <frame tileid="572" duration="240"/>
  </animation>
 </tile>
 <tile id="287">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="287" duration="240"/>
   <frame tileid="573" duration="240"/>
   <frame tileid="574" duration="240"/>
   <frame tileid="575" duration="240"/>
  </animation>
 </tile>
 <tile id="288">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="288" duration="240"/>
   <frame tileid="576" duration="240"/>
   <frame tileid="577" duration="240"/>
   <frame tileid="578" duration="240"/>
  </animation>
 </tile>
 <tile id="289">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="289" duration="240"/>
   <frame tileid="579" duration="240"/>
   <frame tileid="580" duration="240"/>
   <frame tileid="581" duration="240"/>
  </animation>
 </tile>
 <tile id="352">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="353">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="354">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="355">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="356">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="357">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="358">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="359">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="360">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="361">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="362">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="363">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="364">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="365">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="366">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="367">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="368">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="369">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="370">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="371">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="372">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="373">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="374">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="375">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="376">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="384">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="405">
  <properties>
   <property name="terrain" value="spikes"/>
  </properties>
 </tile>
 <tile id="416">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="416" duration="500"/>
   <frame tileid="582" duration="500"/>
   <frame tileid="583" duration="500"/>
  </animation>
 </tile>
 <tile id="417">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="417" duration="570"/>
   <frame tileid="584" duration="570"/>
   <frame tileid="585" duration="570"/>
  </animation>
 </tile>
 <tile id="418">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="418" duration="640"/>
   <frame tileid="586" duration="640"/>
   <frame tileid="587" duration="640"/>
  </animation>
 </tile>
 <tile id="419">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="419" duration="710"/>
   <frame tileid="588" duration="710"/>
   <frame tileid="589" duration="710"/>
  </animation>
 </tile>
 <tile id="420">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="420" duration="780"/>
   <frame tileid="590" duration="780"/>
   <frame tileid="591" duration="780"/>
  </animation>
 </tile>
 <tile id="421">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="421" duration="850"/>
   <frame tileid="592" duration="850"/>
   <frame tileid="593" duration="850"/>
  </animation>
 </tile>
 <tile id="422">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="422" duration="920"/>
   <frame tileid="594" duration="920"/>
   <frame tileid="595" duration="920"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Wall" type="mixed" tile="62">
   <wangcolor name="Wall" color="#2e1f2b" tile="62" probability="1"/>
   <wangtile tileid="17" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="18" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="19" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="20" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="21" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="22" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="23" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="24" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="25" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="26" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="27" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="28" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="29" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="30" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="31" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="32" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="34" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="35" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="36" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="37" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="38" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="39" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="41" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="42" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="43" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="44" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="45" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="46" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="47" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="48" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="49" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="50" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="51" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="52" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="53" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="54" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="55" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="56" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="57" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="58" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="59" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="60" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="61" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="62" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="First floor" type="mixed" tile="110">
   <wangcolor name="First floor" color="#8c8290" tile="110" probability="1"/>
   <wangtile tileid="65" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="66" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="67" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="68" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="69" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="70" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="71" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="72" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="73" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="74" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="75" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="76" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="77" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="78" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="79" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="80" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="81" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="82" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="83" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="84" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="85" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="86" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="87" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="88" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="89" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="90" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="91" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="92" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="93" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="94" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="95" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="96" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="97" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="98" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="99" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="100" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="101" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="102" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="103" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="104" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="105" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="106" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="107" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="108" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="109" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="110" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="111" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="112" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="113" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="114" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="115" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="116" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="117" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Second floor" type="mixed" tile="174">
   <wangcolor name="Second floor" color="#dcc09c" tile="174" probability="1"/>
   <wangtile tileid="129" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="130" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="131" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="132" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="133" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="134" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="135" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="136" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="137" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="138" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="139" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="140" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="141" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="142" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="143" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="144" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="145" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="146" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="147" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="148" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="149" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="150" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="151" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="152" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="153" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="154" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="155" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="156" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="157" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="158" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="159" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="160" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="161" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="162" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="163" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="164" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="165" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="166" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="167" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="168" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="169" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="170" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="171" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="172" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="173" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="174" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="175" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="176" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="177" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="178" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="179" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="180" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="181" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Pit" type="mixed" tile="238">
   <wangcolor name="Pit" color="#140e18" tile="238" probability="1"/>
   <wangtile tileid="193" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="194" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="195" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="196" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="197" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="198" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="199" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="200" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="201" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="202" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="203" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="204" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="205" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="206" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="207" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="208" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="209" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="210" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="211" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="212" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="213" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="214" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="215" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="216" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="217" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="218" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="219" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="220" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="221" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="222" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="223" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="224" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="225" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="226" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="227" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="228" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="229" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="230" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="231" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="232" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="233" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="234" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="235" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="236" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="237" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="238" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Cistern" type="mixed" tile="286">
   <wangcolor name="Cistern" color="#3478a4" tile="286" probability="1"/>
   <wangtile tileid="241" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="242" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="243" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="244" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="245" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="246" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="247" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="248" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="249" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="250" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="251" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="252" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="253" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="254" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="255" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="256" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="257" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="258" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="259" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="260" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="261" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="262" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="263" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="264" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="265" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="266" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="267" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="268" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="269" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="270" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="271" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="272" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="273" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="274" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="275" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="276" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="277" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="278" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="279" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="280" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="281" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="282" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="283" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="284" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="285" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="286" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="287" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="288" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="289" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Carpet" type="mixed" tile="350">
   <wangcolor name="Carpet" color="#cf4a35" tile="350" probability="1"/>
   <wangtile tileid="305" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="306" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="307" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="308" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="309" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="310" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="311" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="312" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="313" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="314" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="315" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="316" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="317" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="318" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="319" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="320" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="321" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="322" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="323" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="324" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="325" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="326" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="327" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="328" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="329" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="330" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="331" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="332" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="333" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="334" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="335" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="336" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="337" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="338" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="339" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="340" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="341" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="342" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="343" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="344" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="345" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="346" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="347" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="348" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="349" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="350" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
