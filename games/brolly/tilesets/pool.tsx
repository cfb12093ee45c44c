<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="pool" tilewidth="32" tileheight="32" tilecount="160" columns="8">
 <image source="pool.png" width="256" height="640"/>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="240"/>
   <frame tileid="41" duration="240"/>
   <frame tileid="81" duration="240"/>
   <frame tileid="121" duration="240"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="240"/>
   <frame tileid="42" duration="240"/>
   <frame tileid="82" duration="240"/>
   <frame tileid="122" duration="240"/>
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="240"/>
   <frame tileid="43" duration="240"/>
   <frame tileid="83" duration="240"/>
   <frame tileid="123" duration="240"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="240"/>
   <frame tileid="44" duration="240"/>
   <frame tileid="84" duration="240"/>
   <frame tileid="124" duration="240"/>
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="240"/>
   <frame tileid="45" duration="240"/>
   <frame tileid="85" duration="240"/>
   <frame tileid="125" duration="240"/>
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="240"/>
   <frame tileid="46" duration="240"/>
   <frame tileid="86" duration="240"/>
   <frame tileid="126" duration="240"/>
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="shallow_water"/>
  </properties>
  <animation>
   <frame tileid="7" duration="240"/>
   <frame tileid="47" duration="240"/>
   <frame tileid="87" duration="240"/>
   <frame tileid="127" duration="240"/>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="240"/>
   <frame tileid="48" duration="240"/>
   <frame tileid="88" duration="240"/>
   <frame tileid="128" duration="240"/>
  </animation>
 </tile>
 <tile id="9">
  <animation>
   <frame tileid="9" duration="240"/>
   <frame tileid="49" duration="240"/>
   <frame tileid="89" duration="240"/>
   <frame tileid="129" duration="240"/>
  </animation>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="240"/>
   <frame tileid="50" duration="240"/>
   <frame tileid="90" duration="240"/>
   <frame tileid="130" duration="240"/>
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="shallow_water"/>
  </properties>
  <animation>
   <frame tileid="11" duration="240"/>
   <frame tileid="51" duration="240"/>
   <frame tileid="91" duration="240"/>
   <frame tileid="131" duration="240"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="240"/>
   <frame tileid="52" duration="240"/>
   <frame tileid="92" duration="240"/>
   <frame tileid="132" duration="240"/>
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="shallow_water"/>
  </properties>
  <animation>
   <frame tileid="13" duration="240"/>
   <frame tileid="53" duration="240"/>
   <frame tileid="93" duration="240"/>
   <frame tileid="133" duration="240"/>
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="shallow_water"/>
  </properties>
  <animation>
   <frame tileid="14" duration="240"/>
   <frame tileid="54" duration="240"/>
   <frame tileid="94" duration="240"/>
   <frame tileid="134" duration="240"/>
  </animation>
 </tile>
 <tile id="15">
  <properties>
   <property name="terrain" value="shallow_water"/>
  </properties>
  <animation>
   <frame tileid="15" duration="240"/>
   <frame tileid="55" duration="240"/>
   <frame tileid="95" duration="240"/>
   <frame tileid="135" duration="240"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="240"/>
   <frame tileid="57" duration="240"/>
   <frame tileid="97" duration="240"/>
   <frame tileid="137" duration="240"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="240"/>
   <frame tileid="58" duration="240"/>
   <frame tileid="98" duration="240"/>
   <frame tileid="138" duration="240"/>
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="240"/>
   <frame tileid="59" duration="240"/>
   <frame tileid="99" duration="240"/>
   <frame tileid="139" duration="240"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="240"/>
   <frame tileid="60" duration="240"/>
   <frame tileid="100" duration="240"/>
   <frame tileid="140" duration="240"/>
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="240"/>
   <frame tileid="61" duration="240"/>
   <frame tileid="101" duration="240"/>
   <frame tileid="141" duration="240"/>
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="240"/>
   <frame tileid="62" duration="240"/>
   <frame tileid="102" duration="240"/>
   <frame tileid="142" duration="240"/>
  </animation>
 </tile>
 <tile id="23">
  <properties>
   <property name="terrain" value="shallow_water"/>
  </properties>
  <animation>
   <frame tileid="23" duration="240"/>
   <frame tileid="63" duration="240"/>
   <frame tileid="103" duration="240"/>
   <frame tileid="143" duration="240"/>
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="240"/>
   <frame tileid="64" duration="240"/>
   <frame tileid="104" duration="240"/>
   <frame tileid="144" duration="240"/>
  </animation>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="240"/>
   <frame tileid="65" duration="240"/>
   <frame tileid="105" duration="240"/>
   <frame tileid="145" duration="240"/>
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="240"/>
   <frame tileid="66" duration="240"/>
   <frame tileid="106" duration="240"/>
   <frame tileid="146" duration="240"/>
  </animation>
 </tile>
 <tile id="27">
  <properties>
   <property name="terrain" value="shallow_water"/>
  </properties>
  <animation>
   <frame tileid="27" duration="240"/>
   <frame tileid="67" duration="240"/>
   <frame tileid="107" duration="240"/>
   <frame tileid="147" duration="240"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="240"/>
   <frame tileid="68" duration="240"/>
   <frame tileid="108" duration="240"/>
   <frame tileid="148" duration="240"/>
  </animation>
 </tile>
 <tile id="29">
  <properties>
   <property name="terrain" value="shallow_water"/>
  </properties>
  <animation>
   <frame tileid="29" duration="240"/>
   <frame tileid="69" duration="240"/>
   <frame tileid="109" duration="240"/>
   <frame tileid="149" duration="240"/>
  </animation>
 </tile>
 <tile id="30">
  <properties>
   <property name="terrain" value="shallow_water"/>
  </properties>
  <animation>
   <frame tileid="30" duration="240"/>
   <frame tileid="70" duration="240"/>
   <frame tileid="110" duration="240"/>
   <frame tileid="150" duration="240"/>
  </animation>
 </tile>
 <tile id="31">
  <properties>
   <property name="terrain" value="shallow_water"/>
  </properties>
  <animation>
   <frame tileid="31" duration="240"/>
   <frame tileid="71" duration="240"/>
   <frame tileid="111" duration="240"/>
   <frame tileid="151" duration="240"/>
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="terrain" value="shallow_water"/>
  </properties>
  <animation>
   <frame tileid="32" duration="240"/>
   <frame tileid="72" duration="240"/>
   <frame tileid="112" duration="240"/>
   <frame tileid="152" duration="240"/>
  </animation>
 </tile>
 <tile id="33">
  <properties>
   <property name="terrain" value="shallow_water"/>
  </properties>
  <animation>
   <frame tileid="33" duration="240"/>
   <frame tileid="73" duration="240"/>
   <frame tileid="113" duration="240"/>
   <frame tileid="153" duration="240"/>
  </animation>
 </tile>
 <tile id="34">
  <properties>
   <property name="terrain" value="shallow_water"/>
  </properties>
  <animation>
   <frame tileid="34" duration="240"/>
   <frame tileid="74" duration="240"/>
   <frame tileid="114" duration="240"/>
   <frame tileid="154" duration="240"/>
  </animation>
 </tile>
 <tile id="35">
  <properties>
   <property name="terrain" value="shallow_water"/>
  </properties>
  <animation>
   <frame tileid="35" duration="240"/>
   <frame tileid="75" duration="240"/>
   <frame tileid="115" duration="240"/>
   <frame tileid="155" duration="240"/>
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="terrain" value="shallow_water"/>
  </properties>
  <animation>
   <frame tileid="36" duration="240"/>
   <frame tileid="76" duration="240"/>
   <frame tileid="116" duration="240"/>
   <frame tileid="156" duration="240"/>
  </animation>
 </tile>
 <tile id="37">
  <properties>
   <property name="terrain" value="shallow_water"/>
  </properties>
  <animation>
   <frame tileid="37" duration="240"/>
   <frame tileid="77" duration="240"/>
   <frame tileid="117" duration="240"/>
   <frame tileid="157" duration="240"/>
  </animation>
 </tile>
 <tile id="38">
  <properties>
   <property name="terrain" value="shallow_water"/>
  </properties>
  <animation>
   <frame tileid="38" duration="240"/>
   <frame tileid="78" duration="240"/>
   <frame tileid="118" duration="240"/>
   <frame tileid="158" duration="240"/>
  </animation>
 </tile>
 <tile id="39">
  <properties>
   <property name="terrain" value="shallow_water"/>
  </properties>
  <animation>
   <frame tileid="39" duration="240"/>
   <frame tileid="79" duration="240"/>
   <frame tileid="119" duration="240"/>
   <frame tileid="159" duration="240"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Pool" type="corner" tile="15">
   <wangcolor name="Pool" color="#ff0000" tile="15" probability="1"/>
   <wangtile tileid="1" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="7" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="8" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="9" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="10" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="11" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="12" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="17" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="19" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="20" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="21" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="22" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="23" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="24" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="25" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="26" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="28" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="29" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="34" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="35" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="36" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="38" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
