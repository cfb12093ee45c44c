<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ground" tilewidth="16" tileheight="16" tilecount="128" columns="16">
 <image source="ground.png" width="256" height="128"/>
 <tile id="64">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="64" duration="280"/>
   <frame tileid="80" duration="280"/>
   <frame tileid="96" duration="280"/>
   <frame tileid="112" duration="280"/>
  </animation>
 </tile>
 <tile id="65">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="65" duration="280"/>
   <frame tileid="81" duration="280"/>
   <frame tileid="97" duration="280"/>
   <frame tileid="113" duration="280"/>
  </animation>
 </tile>
 <tile id="66">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="66" duration="280"/>
   <frame tileid="82" duration="280"/>
   <frame tileid="98" duration="280"/>
   <frame tileid="114" duration="280"/>
  </animation>
 </tile>
 <tile id="67">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="67" duration="280"/>
   <frame tileid="83" duration="280"/>
   <frame tileid="99" duration="280"/>
   <frame tileid="115" duration="280"/>
  </animation>
 </tile>
 <tile id="68">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="68" duration="280"/>
   <frame tileid="84" duration="280"/>
   <frame tileid="100" duration="280"/>
   <frame tileid="116" duration="280"/>
  </animation>
 </tile>
 <tile id="69">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="69" duration="280"/>
   <frame tileid="85" duration="280"/>
   <frame tileid="101" duration="280"/>
   <frame tileid="117" duration="280"/>
  </animation>
 </tile>
 <tile id="70">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="70" duration="280"/>
   <frame tileid="86" duration="280"/>
   <frame tileid="102" duration="280"/>
   <frame tileid="118" duration="280"/>
  </animation>
 </tile>
 <tile id="71">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="71" duration="280"/>
   <frame tileid="87" duration="280"/>
   <frame tileid="103" duration="280"/>
   <frame tileid="119" duration="280"/>
  </animation>
 </tile>
 <tile id="72">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="72" duration="280"/>
   <frame tileid="88" duration="280"/>
   <frame tileid="104" duration="280"/>
   <frame tileid="120" duration="280"/>
  </animation>
 </tile>
 <tile id="73">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="73" duration="280"/>
   <frame tileid="89" duration="280"/>
   <frame tileid="105" duration="280"/>
   <frame tileid="121" duration="280"/>
  </animation>
 </tile>
 <tile id="74">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="74" duration="280"/>
   <frame tileid="90" duration="280"/>
   <frame tileid="106" duration="280"/>
   <frame tileid="122" duration="280"/>
  </animation>
 </tile>
 <tile id="75">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="75" duration="280"/>
   <frame tileid="91" duration="280"/>
   <frame tileid="107" duration="280"/>
   <frame tileid="123" duration="280"/>
  </animation>
 </tile>
 <tile id="76">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="76" duration="280"/>
   <frame tileid="92" duration="280"/>
   <frame tileid="108" duration="280"/>
   <frame tileid="124" duration="280"/>
  </animation>
 </tile>
 <tile id="77">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="77" duration="280"/>
   <frame tileid="93" duration="280"/>
   <frame tileid="109" duration="280"/>
   <frame tileid="125" duration="280"/>
  </animation>
 </tile>
 <tile id="78">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="78" duration="280"/>
   <frame tileid="94" duration="280"/>
   <frame tileid="110" duration="280"/>
   <frame tileid="126" duration="280"/>
  </animation>
 </tile>
 <tile id="79">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="79" duration="280"/>
   <frame tileid="95" duration="280"/>
   <frame tileid="111" duration="280"/>
   <frame tileid="127" duration="280"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Terrain" type="corner" tile="-1">
   <wangcolor name="Grass" color="#8cba54" tile="-1" probability="1"/>
   <wangcolor name="Path" color="#e4c386" tile="-1" probability="1"/>
   <wangcolor name="Long grass" color="#4a7c44" tile="-1" probability="1"/>
   <wangcolor name="Water" color="#3f94b8" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="8" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="9" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="10" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="11" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="12" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="13" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="14" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="17" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="18" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="19" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="20" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="21" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="22" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="23" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="24" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="25" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="26" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="27" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="28" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="29" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="30" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="34" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="35" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="36" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="38" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="39" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="40" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="41" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="42" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="43" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="44" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="45" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="46" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="49" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="50" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="51" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="52" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="53" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="54" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="55" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="56" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="57" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="58" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="59" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="60" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="61" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="62" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="64" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="65" wangid="0,1,0,1,0,1,0,4"/>
   <wangtile tileid="66" wangid="0,4,0,1,0,1,0,1"/>
   <wangtile tileid="67" wangid="0,4,0,1,0,1,0,4"/>
   <wangtile tileid="68" wangid="0,1,0,1,0,4,0,1"/>
   <wangtile tileid="69" wangid="0,1,0,1,0,4,0,4"/>
   <wangtile tileid="70" wangid="0,4,0,1,0,4,0,1"/>
   <wangtile tileid="71" wangid="0,4,0,1,0,4,0,4"/>
   <wangtile tileid="72" wangid="0,1,0,4,0,1,0,1"/>
   <wangtile tileid="73" wangid="0,1,0,4,0,1,0,4"/>
   <wangtile tileid="74" wangid="0,4,0,4,0,1,0,1"/>
   <wangtile tileid="75" wangid="0,4,0,4,0,1,0,4"/>
   <wangtile tileid="76" wangid="0,1,0,4,0,4,0,1"/>
   <wangtile tileid="77" wangid="0,1,0,4,0,4,0,4"/>
   <wangtile tileid="78" wangid="0,4,0,4,0,4,0,1"/>
   <wangtile tileid="79" wangid="0,4,0,4,0,4,0,4"/>
  </wangset>
 </wangsets>
</tileset>
