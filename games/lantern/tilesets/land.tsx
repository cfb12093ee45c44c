<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="land" tilewidth="16" tileheight="16" tilecount="464" columns="16">
 <image source="land.png" width="256" height="464"/>
 <tile id="64">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="256">
  <animation>
   <frame tileid="256" duration="140"/>
   <frame tileid="368" duration="140"/>
   <frame tileid="369" duration="140"/>
   <frame tileid="370" duration="140"/>
  </animation>
 </tile>
 <tile id="257">
  <animation>
   <frame tileid="257" duration="140"/>
   <frame tileid="371" duration="140"/>
   <frame tileid="372" duration="140"/>
   <frame tileid="373" duration="140"/>
  </animation>
 </tile>
 <tile id="258">
  <animation>
   <frame tileid="258" duration="140"/>
   <frame tileid="374" duration="140"/>
   <frame tileid="375" duration="140"/>
   <frame tileid="376" duration="140"/>
  </animation>
 </tile>
 <tile id="259">
  <animation>
   <frame tileid="259" duration="140"/>
   <frame tileid="377" duration="140"/>
   <frame tileid="378" duration="140"/>
   <frame tileid="379" duration="140"/>
  </animation>
 </tile>
 <tile id="260">
  <animation>
   <frame tileid="260" duration="140"/>
   <frame tileid="380" duration="140"/>
   <frame tileid="381" duration="140"/>
   <frame tileid="382" duration="140"/>
  </animation>
 </tile>
 <tile id="261">
  <animation>
   <frame tileid="261" duration="140"/>
   <frame tileid="383" duration="140"/>
   <frame tileid="384" duration="140"/>
   <frame tileid="385" duration="140"/>
  </animation>
 </tile>
 <tile id="262">
  <animation>
   <frame tileid="262" duration="140"/>
   <frame tileid="386" duration="140"/>
   <frame tileid="387" duration="140"/>
   <frame tileid="388" duration="140"/>
  </animation>
 </tile>
 <tile id="263">
  <animation>
   <frame tileid="263" duration="140"/>
   <frame tileid="389" duration="140"/>
   <frame tileid="390" duration="140"/>
   <frame tileid="391" duration="140"/>
  </animation>
 </tile>
 <tile id="264">
  <animation>
   <frame tileid="264" duration="140"/>
   <frame tileid="392" duration="140"/>
   <frame tileid="393" duration="140"/>
   <frame tileid="394" duration="140"/>
  </animation>
 </tile>
 <tile id="265">
  <animation>
   <frame tileid="265" duration="140"/>
   <frame tileid="395" duration="140"/>
   <frame tileid="396" duration="140"/>
   <frame tileid="397" duration="140"/>
  </animation>
 </tile>
 <tile id="266">
  <animation>
   <frame tileid="266" duration="140"/>
   <frame tileid="398" duration="140"/>
   <frame tileid="399" duration="140"/>
   <frame tileid="400" duration="140"/>
  </animation>
 </tile>
 <tile id="267">
  <animation>
   <frame tileid="267" duration="140"/>
   <frame tileid="401" duration="140"/>
   <frame tileid="402" duration="140"/>
   <frame tileid="403" duration="140"/>
  </animation>
 </tile>
 <tile id="268">
  <animation>
   <frame tileid="268" duration="140"/>
   <frame tileid="404" duration="140"/>
   <frame tileid="405" duration="140"/>
   <frame tileid="406" duration="140"/>
  </animation>
 </tile>
 <tile id="269">
  <animation>
   <frame tileid="269" duration="140"/>
   <frame tileid="407" duration="140"/>
   <frame tileid="408" duration="140"/>
   <frame tileid="409" duration="140"/>
  </animation>
 </tile>
 <tile id="270">
  <animation>
   <frame tileid="270" duration="140"/>
   <frame tileid="410" duration="140"/>
   <frame tileid="411" duration="140"/>
   <frame tileid="412" duration="140"/>
  </animation>
 </tile>
 <tile id="271">
  <animation>
   <frame tileid="271" duration="140"/>
   <frame tileid="413" duration="140"/>
   <frame tileid="414" duration="140"/>
   <frame tileid="415" duration="140"/>
  </animation>
 </tile>
 <tile id="272">
  <animation>
   <frame tileid="272" duration="140"/>
   <frame tileid="416" duration="140"/>
   <frame tileid="417" duration="140"/>
   <frame tileid="418" duration="140"/>
  </animation>
 </tile>
 <tile id="273">
  <animation>
   <frame tileid="273" duration="140"/>
   <frame tileid="419" duration="140"/>
   <frame tileid="420" duration="140"/>
   <frame tileid="421" duration="140"/>
  </animation>
 </tile>
 <tile id="274">
  <animation>
   <frame tileid="274" duration="140"/>
   <frame tileid="422" duration="140"/>
   <frame tileid="423" duration="140"/>
   <frame tileid="424" duration="140"/>
  </animation>
 </tile>
 <tile id="275">
  <animation>
   <frame tileid="275" duration="140"/>
   <frame tileid="425" duration="140"/>
   <frame tileid="426" duration="140"/>
   <frame tileid="427" duration="140"/>
  </animation>
 </tile>
 <tile id="276">
  <animation>
   <frame tileid="276" duration="140"/>
   <frame tileid="428" duration="140"/>
   <frame tileid="429" duration="140"/>
   <frame tileid="430" duration="140"/>
  </animation>
 </tile>
 <tile id="277">
  <animation>
   <frame tileid="277" duration="140"/>
   <frame tileid="431" duration="140"/>
   <frame tileid="432" duration="140"/>
   <frame tileid="433" duration="140"/>
  </animation>
 </tile>
 <tile id="288">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="289">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="290">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="291">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="292">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="293">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="294">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="295">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="296">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="297">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="298">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="299">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="300">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="301">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="302">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="303">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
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
 <tile id="320">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="341">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="341" duration="90"/>
   <frame tileid="434" duration="90"/>
   <frame tileid="435" duration="90"/>
   <frame tileid="436" duration="90"/>
  </animation>
 </tile>
 <tile id="342">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="342" duration="90"/>
   <frame tileid="437" duration="90"/>
   <frame tileid="438" duration="90"/>
   <frame tileid="439" duration="90"/>
  </animation>
 </tile>
 <tile id="343">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="343" duration="90"/>
   <frame tileid="440" duration="90"/>
   <frame tileid="441" duration="90"/>
   <frame tileid="442" duration="90"/>
  </animation>
 </tile>
 <tile id="344">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="344" duration="90"/>
   <frame tileid="443" duration="90"/>
   <frame tileid="444" duration="90"/>
   <frame tileid="445" duration="90"/>
  </animation>
 </tile>
 <tile id="345">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="345" duration="90"/>
   <frame tileid="446" duration="90"/>
   <frame tileid="447" duration="90"/>
   <frame tileid="448" duration="90"/>
  </animation>
 </tile>
 <tile id="346">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="346" duration="90"/>
   <frame tileid="449" duration="90"/>
   <frame tileid="450" duration="90"/>
   <frame tileid="451" duration="90"/>
  </animation>
 </tile>
 <tile id="352">
  <animation>
   <frame tileid="352" duration="400"/>
   <frame tileid="452" duration="400"/>
  </animation>
 </tile>
 <tile id="353">
  <animation>
   <frame tileid="353" duration="400"/>
   <frame tileid="453" duration="400"/>
  </animation>
 </tile>
 <tile id="354">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="358">
  <animation>
   <frame tileid="358" duration="520"/>
   <frame tileid="454" duration="520"/>
  </animation>
 </tile>
 <tile id="359">
  <animation>
   <frame tileid="359" duration="520"/>
   <frame tileid="455" duration="520"/>
  </animation>
 </tile>
 <tile id="360">
  <animation>
   <frame tileid="360" duration="520"/>
   <frame tileid="456" duration="520"/>
  </animation>
 </tile>
 <tile id="361">
  <animation>
   <frame tileid="361" duration="520"/>
   <frame tileid="457" duration="520"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Cliff top" type="mixed" tile="46">
   <wangcolor name="Cliff top" color="#9cc65c" tile="46" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="15" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="17" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="22" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="23" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="24" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="25" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="28" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="29" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="31" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="38" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="41" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="42" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="44" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="47" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="48" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="49" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="50" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="51" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="52" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Rift" type="mixed" tile="110">
   <wangcolor name="Rift" color="#140e18" tile="110" probability="1"/>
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
  </wangset>
  <wangset name="Path" type="corner" tile="142">
   <wangcolor name="Path" color="#e4c386" tile="142" probability="1"/>
   <wangtile tileid="128" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="129" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="130" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="131" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="132" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="133" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="134" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="135" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="136" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="137" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="138" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="139" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="140" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="141" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="142" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="143" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="144" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="145" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="146" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="147" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="148" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="149" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="150" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="151" wangid="0,0,0,1,0,1,0,0"/>
  </wangset>
  <wangset name="Long grass" type="corner" tile="174">
   <wangcolor name="Long grass" color="#7cad4e" tile="174" probability="1"/>
   <wangtile tileid="160" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="161" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="162" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="163" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="164" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="165" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="166" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="167" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="168" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="169" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="170" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="171" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="172" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="173" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="174" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="175" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="176" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="177" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="178" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="179" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="180" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="181" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="182" wangid="0,0,0,1,0,1,0,0"/>
  </wangset>
  <wangset name="Long grass on cliffs" type="corner" tile="206">
   <wangcolor name="Long grass on cliffs" color="#8cba54" tile="206" probability="1"/>
   <wangtile tileid="192" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="193" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="194" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="195" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="196" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="197" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="198" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="199" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="200" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="201" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="202" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="203" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="204" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="205" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="206" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="207" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="208" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="209" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="210" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="211" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="212" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="213" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="214" wangid="0,0,0,1,0,1,0,0"/>
  </wangset>
  <wangset name="Paving" type="corner" tile="238">
   <wangcolor name="Paving" color="#c0b4a8" tile="238" probability="1"/>
   <wangtile tileid="224" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="225" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="226" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="227" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="228" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="229" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="230" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="231" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="232" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="233" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="234" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="235" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="236" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="237" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="238" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="239" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="240" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="241" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="242" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="243" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="244" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="245" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="246" wangid="0,0,0,1,0,1,0,0"/>
  </wangset>
  <wangset name="Current" type="corner" tile="270">
   <wangcolor name="Current" color="#3478a4" tile="270" probability="1"/>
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
