<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="cave" tilewidth="16" tileheight="16" tilecount="528" columns="16">
 <image source="cave.png" width="256" height="528"/>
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
 <tile id="128">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="192" duration="240"/>
   <frame tileid="368" duration="240"/>
   <frame tileid="369" duration="240"/>
   <frame tileid="370" duration="240"/>
  </animation>
 </tile>
 <tile id="193">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="193" duration="240"/>
   <frame tileid="371" duration="240"/>
   <frame tileid="372" duration="240"/>
   <frame tileid="373" duration="240"/>
  </animation>
 </tile>
 <tile id="194">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="194" duration="240"/>
   <frame tileid="374" duration="240"/>
   <frame tileid="375" duration="240"/>
   <frame tileid="376" duration="240"/>
  </animation>
 </tile>
 <tile id="195">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="195" duration="240"/>
   <frame tileid="377" duration="240"/>
   <frame tileid="378" duration="240"/>
   <frame tileid="379" duration="240"/>
  </animation>
 </tile>
 <tile id="196">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="196" duration="240"/>
   <frame tileid="380" duration="240"/>
   <frame tileid="381" duration="240"/>
   <frame tileid="382" duration="240"/>
  </animation>
 </tile>
 <tile id="197">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="197" duration="240"/>
   <frame tileid="383" duration="240"/>
   <frame tileid="384" duration="240"/>
   <frame tileid="385" duration="240"/>
  </animation>
 </tile>
 <tile id="198">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="198" duration="240"/>
   <frame tileid="386" duration="240"/>
   <frame tileid="387" duration="240"/>
   <frame tileid="388" duration="240"/>
  </animation>
 </tile>
 <tile id="199">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="199" duration="240"/>
   <frame tileid="389" duration="240"/>
   <frame tileid="390" duration="240"/>
   <frame tileid="391" duration="240"/>
  </animation>
 </tile>
 <tile id="200">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="200" duration="240"/>
   <frame tileid="392" duration="240"/>
   <frame tileid="393" duration="240"/>
   <frame tileid="394" duration="240"/>
  </animation>
 </tile>
 <tile id="201">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="201" duration="240"/>
   <frame tileid="395" duration="240"/>
   <frame tileid="396" duration="240"/>
   <frame tileid="397" duration="240"/>
  </animation>
 </tile>
 <tile id="202">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="202" duration="240"/>
   <frame tileid="398" duration="240"/>
   <frame tileid="399" duration="240"/>
   <frame tileid="400" duration="240"/>
  </animation>
 </tile>
 <tile id="203">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="203" duration="240"/>
   <frame tileid="401" duration="240"/>
   <frame tileid="402" duration="240"/>
   <frame tileid="403" duration="240"/>
  </animation>
 </tile>
 <tile id="204">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="204" duration="240"/>
   <frame tileid="404" duration="240"/>
   <frame tileid="405" duration="240"/>
   <frame tileid="406" duration="240"/>
  </animation>
 </tile>
 <tile id="205">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="205" duration="240"/>
   <frame tileid="407" duration="240"/>
   <frame tileid="408" duration="240"/>
   <frame tileid="409" duration="240"/>
  </animation>
 </tile>
 <tile id="206">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="206" duration="240"/>
   <frame tileid="410" duration="240"/>
   <frame tileid="411" duration="240"/>
   <frame tileid="412" duration="240"/>
  </animation>
 </tile>
 <tile id="207">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="207" duration="240"/>
   <frame tileid="413" duration="240"/>
   <frame tileid="414" duration="240"/>
   <frame tileid="415" duration="240"/>
  </animation>
 </tile>
 <tile id="208">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="208" duration="240"/>
   <frame tileid="416" duration="240"/>
   <frame tileid="417" duration="240"/>
   <frame tileid="418" duration="240"/>
  </animation>
 </tile>
 <tile id="209">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="209" duration="240"/>
   <frame tileid="419" duration="240"/>
   <frame tileid="420" duration="240"/>
   <frame tileid="421" duration="240"/>
  </animation>
 </tile>
 <tile id="210">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="210" duration="240"/>
   <frame tileid="422" duration="240"/>
   <frame tileid="423" duration="240"/>
   <frame tileid="424" duration="240"/>
  </animation>
 </tile>
 <tile id="211">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="211" duration="240"/>
   <frame tileid="425" duration="240"/>
   <frame tileid="426" duration="240"/>
   <frame tileid="427" duration="240"/>
  </animation>
 </tile>
 <tile id="212">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="212" duration="240"/>
   <frame tileid="428" duration="240"/>
   <frame tileid="429" duration="240"/>
   <frame tileid="430" duration="240"/>
  </animation>
 </tile>
 <tile id="213">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="213" duration="240"/>
   <frame tileid="431" duration="240"/>
   <frame tileid="432" duration="240"/>
   <frame tileid="433" duration="240"/>
  </animation>
 </tile>
 <tile id="214">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="214" duration="240"/>
   <frame tileid="434" duration="240"/>
   <frame tileid="435" duration="240"/>
   <frame tileid="436" duration="240"/>
  </animation>
 </tile>
 <tile id="215">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="215" duration="240"/>
   <frame tileid="437" duration="240"/>
   <frame tileid="438" duration="240"/>
   <frame tileid="439" duration="240"/>
  </animation>
 </tile>
 <tile id="216">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="216" duration="240"/>
   <frame tileid="440" duration="240"/>
   <frame tileid="441" duration="240"/>
   <frame tileid="442" duration="240"/>
  </animation>
 </tile>
 <tile id="217">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="217" duration="240"/>
   <frame tileid="443" duration="240"/>
   <frame tileid="444" duration="240"/>
   <frame tileid="445" duration="240"/>
  </animation>
 </tile>
 <tile id="218">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="218" duration="240"/>
   <frame tileid="446" duration="240"/>
   <frame tileid="447" duration="240"/>
   <frame tileid="448" duration="240"/>
  </animation>
 </tile>
 <tile id="219">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="219" duration="240"/>
   <frame tileid="449" duration="240"/>
   <frame tileid="450" duration="240"/>
   <frame tileid="451" duration="240"/>
  </animation>
 </tile>
 <tile id="220">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="220" duration="240"/>
   <frame tileid="452" duration="240"/>
   <frame tileid="453" duration="240"/>
   <frame tileid="454" duration="240"/>
  </animation>
 </tile>
 <tile id="221">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="221" duration="240"/>
   <frame tileid="455" duration="240"/>
   <frame tileid="456" duration="240"/>
   <frame tileid="457" duration="240"/>
  </animation>
 </tile>
 <tile id="222">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="222" duration="240"/>
   <frame tileid="458" duration="240"/>
   <frame tileid="459" duration="240"/>
   <frame tileid="460" duration="240"/>
  </animation>
 </tile>
 <tile id="223">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="223" duration="240"/>
   <frame tileid="461" duration="240"/>
   <frame tileid="462" duration="240"/>
   <frame tileid="463" duration="240"/>
  </animation>
 </tile>
 <tile id="224">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="224" duration="240"/>
   <frame tileid="464" duration="240"/>
   <frame tileid="465" duration="240"/>
   <frame tileid="466" duration="240"/>
  </animation>
 </tile>
 <tile id="225">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="225" duration="240"/>
   <frame tileid="467" duration="240"/>
   <frame tileid="468" duration="240"/>
   <frame tileid="469" duration="240"/>
  </animation>
 </tile>
 <tile id="226">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="226" duration="240"/>
   <frame tileid="470" duration="240"/>
   <frame tileid="471" duration="240"/>
   <frame tileid="472" duration="240"/>
  </animation>
 </tile>
 <tile id="227">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="227" duration="240"/>
   <frame tileid="473" duration="240"/>
   <frame tileid="474" duration="240"/>
   <frame tileid="475" duration="240"/>
  </animation>
 </tile>
 <tile id="228">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="228" duration="240"/>
   <frame tileid="476" duration="240"/>
   <frame tileid="477" duration="240"/>
   <frame tileid="478" duration="240"/>
  </animation>
 </tile>
 <tile id="229">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="229" duration="240"/>
   <frame tileid="479" duration="240"/>
   <frame tileid="480" duration="240"/>
   <frame tileid="481" duration="240"/>
  </animation>
 </tile>
 <tile id="230">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="230" duration="240"/>
   <frame tileid="482" duration="240"/>
   <frame tileid="483" duration="240"/>
   <frame tileid="484" duration="240"/>
  </animation>
 </tile>
 <tile id="231">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="231" duration="240"/>
   <frame tileid="485" duration="240"/>
   <frame tileid="486" duration="240"/>
   <frame tileid="487" duration="240"/>
  </animation>
 </tile>
 <tile id="232">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="232" duration="240"/>
   <frame tileid="488" duration="240"/>
   <frame tileid="489" duration="240"/>
   <frame tileid="490" duration="240"/>
  </animation>
 </tile>
 <tile id="233">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="233" duration="240"/>
   <frame tileid="491" duration="240"/>
   <frame tileid="492" duration="240"/>
   <frame tileid="493" duration="240"/>
  </animation>
 </tile>
 <tile id="234">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="234" duration="240"/>
   <frame tileid="494" duration="240"/>
   <frame tileid="495" duration="240"/>
   <frame tileid="496" duration="240"/>
  </animation>
 </tile>
 <tile id="235">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="235" duration="240"/>
   <frame tileid="497" duration="240"/>
   <frame tileid="498" duration="240"/>
   <frame tileid="499" duration="240"/>
  </animation>
 </tile>
 <tile id="236">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="236" duration="240"/>
   <frame tileid="500" duration="240"/>
   <frame tileid="501" duration="240"/>
   <frame tileid="502" duration="240"/>
  </animation>
 </tile>
 <tile id="237">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="237" duration="240"/>
   <frame tileid="503" duration="240"/>
   <frame tileid="504" duration="240"/>
   <frame tileid="505" duration="240"/>
  </animation>
 </tile>
 <tile id="238">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="238" duration="240"/>
   <frame tileid="506" duration="240"/>
   <frame tileid="507" duration="240"/>
   <frame tileid="508" duration="240"/>
  </animation>
 </tile>
 <tile id="239">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="239" duration="240"/>
   <frame tileid="509" duration="240"/>
   <frame tileid="510" duration="240"/>
   <frame tileid="511" duration="240"/>
  </animation>
 </tile>
 <tile id="240">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="240" duration="240"/>
   <frame tileid="512" duration="240"/>
   <frame tileid="513" duration="240"/>
   <frame tileid="514" duration="240"/>
  </animation>
 </tile>
 <tile id="241">
  <properties>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="241" duration="240"/>
   <frame tileid="515" duration="240"/>
   <frame tileid="516" duration="240"/>
   <frame tileid="517" duration="240"/>
  </animation>
 </tile>
 <tile id="293">
  <animation>
   <frame tileid="293" duration="400"/>
   <frame tileid="518" duration="400"/>
   <frame tileid="519" duration="400"/>
  </animation>
 </tile>
 <tile id="304">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="305">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="306">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="307">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="308">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="309">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="310">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="311">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="312">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="313">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="314">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="315">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="316">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="317">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="318">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="319">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="320">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="321">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="322">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="323">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="324">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="325">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="326">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="327">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="328">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="336">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="Rock" type="mixed" tile="62">
   <wangcolor name="Rock" color="#140e18" tile="62" probability="1"/>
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
  <wangset name="Shelf" type="mixed" tile="110">
   <wangcolor name="Shelf" color="#756a7c" tile="110" probability="1"/>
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
  <wangset name="Pit" type="mixed" tile="174">
   <wangcolor name="Pit" color="#140e18" tile="174" probability="1"/>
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
  </wangset>
  <wangset name="Pool" type="mixed" tile="238">
   <wangcolor name="Pool" color="#2a6478" tile="238" probability="1"/>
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
  <wangset name="Moss" type="corner" tile="270">
   <wangcolor name="Moss" color="#2a5f52" tile="270" probability="1"/>
   <wangtile tileid="256" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="257" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="258" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="259" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="260" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="261" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="262" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="263" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="264" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="265" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="266" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="267" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="268" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="269" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="270" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="271" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="272" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="273" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="274" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="275" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="276" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="277" wangid="0,0,0,1,0,1,0,0"/>
  </wangset>
 </wangsets>
</tileset>
