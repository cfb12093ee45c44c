<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tower" tilewidth="16" tileheight="16" tilecount="704" columns="16">
 <image source="tower.png" width="256" height="704"/>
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
 <tile id="239">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="256" duration="240"/>
   <frame tileid="528" duration="240"/>
   <frame tileid="529" duration="240"/>
   <frame tileid="530" duration="240"/>
  </animation>
 </tile>
 <tile id="257">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="257" duration="240"/>
   <frame tileid="531" duration="240"/>
   <frame tileid="532" duration="240"/>
   <frame tileid="533" duration="240"/>
  </animation>
 </tile>
 <tile id="258">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="258" duration="240"/>
   <frame tileid="534" duration="240"/>
   <frame tileid="535" duration="240"/>
   <frame tileid="536" duration="240"/>
  </animation>
 </tile>
 <tile id="259">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="259" duration="240"/>
   <frame tileid="537" duration="240"/>
   <frame tileid="538" duration="240"/>
   <frame tileid="539" duration="240"/>
  </animation>
 </tile>
 <tile id="260">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="260" duration="240"/>
   <frame tileid="540" duration="240"/>
   <frame tileid="541" duration="240"/>
   <frame tileid="542" duration="240"/>
  </animation>
 </tile>
 <tile id="261">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="261" duration="240"/>
   <frame tileid="543" duration="240"/>
   <frame tileid="544" duration="240"/>
   <frame tileid="545" duration="240"/>
  </animation>
 </tile>
 <tile id="262">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="262" duration="240"/>
   <frame tileid="546" duration="240"/>
   <frame tileid="547" duration="240"/>
   <frame tileid="548" duration="240"/>
  </animation>
 </tile>
 <tile id="263">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="263" duration="240"/>
   <frame tileid="549" duration="240"/>
   <frame tileid="550" duration="240"/>
   <frame tileid="551" duration="240"/>
  </animation>
 </tile>
 <tile id="264">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="264" duration="240"/>
   <frame tileid="552" duration="240"/>
   <frame tileid="553" duration="240"/>
   <frame tileid="554" duration="240"/>
  </animation>
 </tile>
 <tile id="265">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="265" duration="240"/>
   <frame tileid="555" duration="240"/>
   <frame tileid="556" duration="240"/>
   <frame tileid="557" duration="240"/>
  </animation>
 </tile>
 <tile id="266">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="266" duration="240"/>
   <frame tileid="558" duration="240"/>
   <frame tileid="559" duration="240"/>
   <frame tileid="560" duration="240"/>
  </animation>
 </tile>
 <tile id="267">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="267" duration="240"/>
   <frame tileid="561" duration="240"/>
   <frame tileid="562" duration="240"/>
   <frame tileid="563" duration="240"/>
  </animation>
 </tile>
 <tile id="268">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="268" duration="240"/>
   <frame tileid="564" duration="240"/>
   <frame tileid="565" duration="240"/>
   <frame tileid="566" duration="240"/>
  </animation>
 </tile>
 <tile id="269">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="269" duration="240"/>
   <frame tileid="567" duration="240"/>
   <frame tileid="568" duration="240"/>
   <frame tileid="569" duration="240"/>
  </animation>
 </tile>
 <tile id="270">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="270" duration="240"/>
   <frame tileid="570" duration="240"/>
   <frame tileid="571" duration="240"/>
   <frame tileid="572" duration="240"/>
  </animation>
 </tile>
 <tile id="271">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="271" duration="240"/>
   <frame tileid="573" duration="240"/>
   <frame tileid="574" duration="240"/>
   <frame tileid="575" duration="240"/>
  </animation>
 </tile>
 <tile id="272">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="272" duration="240"/>
   <frame tileid="576" duration="240"/>
   <frame tileid="577" duration="240"/>
   <frame tileid="578" duration="240"/>
  </animation>
 </tile>
 <tile id="273">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="273" duration="240"/>
   <frame tileid="579" duration="240"/>
   <frame tileid="580" duration="240"/>
   <frame tileid="581" duration="240"/>
  </animation>
 </tile>
 <tile id="274">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="274" duration="240"/>
   <frame tileid="582" duration="240"/>
   <frame tileid="583" duration="240"/>
   <frame tileid="584" duration="240"/>
  </animation>
 </tile>
 <tile id="275">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="275" duration="240"/>
   <frame tileid="585" duration="240"/>
   <frame tileid="586" duration="240"/>
   <frame tileid="587" duration="240"/>
  </animation>
 </tile>
 <tile id="276">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="276" duration="240"/>
   <frame tileid="588" duration="240"/>
   <frame tileid="589" duration="240"/>
   <frame tileid="590" duration="240"/>
  </animation>
 </tile>
 <tile id="277">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="277" duration="240"/>
   <frame tileid="591" duration="240"/>
   <frame tileid="592" duration="240"/>
   <frame tileid="593" duration="240"/>
  </animation>
 </tile>
 <tile id="278">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="278" duration="240"/>
   <frame tileid="594" duration="240"/>
   <frame tileid="595" duration="240"/>
   <frame tileid="596" duration="240"/>
  </animation>
 </tile>
 <tile id="279">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="279" duration="240"/>
   <frame tileid="597" duration="240"/>
   <frame tileid="598" duration="240"/>
   <frame tileid="599" duration="240"/>
  </animation>
 </tile>
 <tile id="280">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="280" duration="240"/>
   <frame tileid="600" duration="240"/>
   <frame tileid="601" duration="240"/>
   <frame tileid="602" duration="240"/>
  </animation>
 </tile>
 <tile id="281">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="281" duration="240"/>
   <frame tileid="603" duration="240"/>
   <frame tileid="604" duration="240"/>
   <frame tileid="605" duration="240"/>
  </animation>
 </tile>
 <tile id="282">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="282" duration="240"/>
   <frame tileid="606" duration="240"/>
   <frame tileid="607" duration="240"/>
   <frame tileid="608" duration="240"/>
  </animation>
 </tile>
 <tile id="283">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="283" duration="240"/>
   <frame tileid="609" duration="240"/>
   <frame tileid="610" duration="240"/>
   <frame tileid="611" duration="240"/>
  </animation>
 </tile>
 <tile id="284">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="284" duration="240"/>
   <frame tileid="612" duration="240"/>
   <frame tileid="613" duration="240"/>
   <frame tileid="614" duration="240"/>
  </animation>
 </tile>
 <tile id="285">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="285" duration="240"/>
   <frame tileid="615" duration="240"/>
   <frame tileid="616" duration="240"/>
   <frame tileid="617" duration="240"/>
  </animation>
 </tile>
 <tile id="286">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="286" duration="240"/>
   <frame tileid="618" duration="240"/>
   <frame tileid="619" duration="240"/>
   <frame tileid="620" duration="240"/>
  </animation>
 </tile>
 <tile id="287">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="287" duration="240"/>
   <frame tileid="621" duration="240"/>
   <frame tileid="622" duration="240"/>
   <frame tileid="623" duration="240"/>
  </animation>
 </tile>
 <tile id="288">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="288" duration="240"/>
   <frame tileid="624" duration="240"/>
   <frame tileid="625" duration="240"/>
   <frame tileid="626" duration="240"/>
  </animation>
 </tile>
 <tile id="289">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="289" duration="240"/>
   <frame tileid="627" duration="240"/>
   <frame tileid="628" duration="240"/>
   <frame tileid="629" duration="240"/>
  </animation>
 </tile>
 <tile id="290">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="290" duration="240"/>
   <frame tileid="630" duration="240"/>
   <frame tileid="631" duration="240"/>
   <frame tileid="632" duration="240"/>
  </animation>
 </tile>
 <tile id="291">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="291" duration="240"/>
   <frame tileid="633" duration="240"/>
   <frame tileid="634" duration="240"/>
   <frame tileid="635" duration="240"/>
  </animation>
 </tile>
 <tile id="292">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="292" duration="240"/>
   <frame tileid="636" duration="240"/>
   <frame tileid="637" duration="240"/>
   <frame tileid="638" duration="240"/>
  </animation>
 </tile>
 <tile id="293">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="293" duration="240"/>
   <frame tileid="639" duration="240"/>
   <frame tileid="640" duration="240"/>
   <frame tileid="641" duration="240"/>
  </animation>
 </tile>
 <tile id="294">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="294" duration="240"/>
   <frame tileid="642" duration="240"/>
   <frame tileid="643" duration="240"/>
   <frame tileid="644" duration="240"/>
  </animation>
 </tile>
 <tile id="295">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="295" duration="240"/>
   <frame tileid="645" duration="240"/>
   <frame tileid="646" duration="240"/>
   <frame tileid="647" duration="240"/>
  </animation>
 </tile>
 <tile id="296">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="296" duration="240"/>
   <frame tileid="648" duration="240"/>
   <frame tileid="649" duration="240"/>
   <frame tileid="650" duration="240"/>
  </animation>
 </tile>
 <tile id="297">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="297" duration="240"/>
   <frame tileid="651" duration="240"/>
   <frame tileid="652" duration="240"/>
   <frame tileid="653" duration="240"/>
  </animation>
 </tile>
 <tile id="298">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="298" duration="240"/>
   <frame tileid="654" duration="240"/>
   <frame tileid="655" duration="240"/>
   <frame tileid="656" duration="240"/>
  </animation>
 </tile>
 <tile id="299">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="299" duration="240"/>
   <frame tileid="657" duration="240"/>
   <frame tileid="658" duration="240"/>
   <frame tileid="659" duration="240"/>
  </animation>
 </tile>
 <tile id="300">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="300" duration="240"/>
   <frame tileid="660" duration="240"/>
   <frame tileid="661" duration="240"/>
   <frame tileid="662" duration="240"/>
  </animation>
 </tile>
 <tile id="301">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="301" duration="240"/>
   <frame tileid="663" duration="240"/>
   <frame tileid="664" duration="240"/>
   <frame tileid="665" duration="240"/>
  </animation>
 </tile>
 <tile id="302">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="302" duration="240"/>
   <frame tileid="666" duration="240"/>
   <frame tileid="667" duration="240"/>
   <frame tileid="668" duration="240"/>
  </animation>
 </tile>
 <tile id="303">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="303" duration="240"/>
   <frame tileid="669" duration="240"/>
   <frame tileid="670" duration="240"/>
   <frame tileid="671" duration="240"/>
  </animation>
 </tile>
 <tile id="304">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="304" duration="240"/>
   <frame tileid="672" duration="240"/>
   <frame tileid="673" duration="240"/>
   <frame tileid="674" duration="240"/>
  </animation>
 </tile>
 <tile id="305">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="305" duration="240"/>
   <frame tileid="675" duration="240"/>
   <frame tileid="676" duration="240"/>
   <frame tileid="677" duration="240"/>
  </animation>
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
 <tile id="377">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="378">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="379">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="380">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="381">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="382">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="383">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="384">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="385">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="386">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="387">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="388">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="389">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="390">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="391">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="392">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="400">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="421">
  <properties>
   <property name="terrain" value="spikes"/>
  </properties>
 </tile>
 <tile id="512">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="512" duration="500"/>
   <frame tileid="678" duration="500"/>
   <frame tileid="679" duration="500"/>
  </animation>
 </tile>
 <tile id="513">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="513" duration="570"/>
   <frame tileid="680" duration="570"/>
   <frame tileid="681" duration="570"/>
  </animation>
 </tile>
 <tile id="514">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="514" duration="640"/>
   <frame tileid="682" duration="640"/>
   <frame tileid="683" duration="640"/>
  </animation>
 </tile>
 <tile id="515">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="515" duration="710"/>
   <frame tileid="684" duration="710"/>
   <frame tileid="685" duration="710"/>
  </animation>
 </tile>
 <tile id="516">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="516" duration="780"/>
   <frame tileid="686" duration="780"/>
   <frame tileid="687" duration="780"/>
  </animation>
 </tile>
 <tile id="517">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="517" duration="850"/>
   <frame tileid="688" duration="850"/>
   <frame tileid="689" duration="850"/>
  </animation>
 </tile>
 <tile id="518">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="518" duration="920"/>
   <frame tileid="690" duration="920"/>
   <frame tileid="691" duration="920"/>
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
   <wangtile tileid="239" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="240" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="241" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Cistern" type="mixed" tile="302">
   <wangcolor name="Cistern" color="#3478a4" tile="302" probability="1"/>
   <wangtile tileid="257" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="258" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="259" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="260" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="261" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="262" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="263" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="264" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="265" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="266" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="267" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="268" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="269" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="270" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="271" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="272" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="273" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="274" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="275" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="276" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="277" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="278" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="279" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="280" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="281" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="282" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="283" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="284" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="285" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="286" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="287" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="288" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="289" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="290" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="291" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="292" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="293" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="294" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="295" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="296" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="297" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="298" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="299" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="300" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="301" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="302" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="303" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="304" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="305" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Carpet" type="mixed" tile="366">
   <wangcolor name="Carpet" color="#cf4a35" tile="366" probability="1"/>
   <wangtile tileid="321" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="322" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="323" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="324" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="325" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="326" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="327" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="328" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="329" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="330" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="331" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="332" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="333" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="334" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="335" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="336" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="337" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="338" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="339" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="340" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="341" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="342" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="343" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="344" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="345" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="346" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="347" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="348" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="349" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="350" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="351" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="352" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="353" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="354" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="355" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="356" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="357" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="358" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="359" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="360" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="361" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="362" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="363" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="364" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="365" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="366" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
