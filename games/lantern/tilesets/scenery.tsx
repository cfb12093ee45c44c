<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="scenery" tilewidth="128" tileheight="144" tilecount="68" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="48" height="68" source="scenery/oak.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="16" y="52" width="16" height="11"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="48" height="68" source="scenery/apple.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="16" y="52" width="16" height="11"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <image width="48" height="68" source="scenery/cherry.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="16" y="52" width="16" height="11"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="48" height="68" source="scenery/autumn.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="16" y="52" width="16" height="11"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <image width="32" height="51" source="scenery/pine.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="38" width="14" height="9"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="32" height="51" source="scenery/sapling.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="38" width="14" height="9"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <image width="32" height="51" source="scenery/maple.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="38" width="14" height="9"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="32" height="32" source="scenery/cave_mouth.png"/>
 </tile>
 <tile id="8">
  <image width="32" height="32" source="scenery/tunnel.png"/>
 </tile>
 <tile id="9">
  <image width="32" height="32" source="scenery/tunnel_out.png"/>
 </tile>
 <tile id="10">
  <image width="28" height="30" source="scenery/doorway.png"/>
 </tile>
 <tile id="11">
  <image width="16" height="26" source="scenery/brazier.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="15" width="12" height="11"/>
  </objectgroup>
  <animation>
   <frame tileid="11" duration="110"/>
   <frame tileid="12" duration="110"/>
   <frame tileid="13" duration="110"/>
   <frame tileid="14" duration="110"/>
  </animation>
 </tile>
 <tile id="12">
  <image width="16" height="26" source="scenery/brazier_1.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="15" width="12" height="11"/>
  </objectgroup>
 </tile>
 <tile id="13">
  <image width="16" height="26" source="scenery/brazier_2.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="15" width="12" height="11"/>
  </objectgroup>
 </tile>
 <tile id="14">
  <image width="16" height="26" source="scenery/brazier_3.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="15" width="12" height="11"/>
  </objectgroup>
 </tile>
 <tile id="15">
  <image width="12" height="20" source="scenery/torch.png"/>
  <animation>
   <frame tileid="15" duration="110"/>
   <frame tileid="16" duration="110"/>
   <frame tileid="17" duration="110"/>
   <frame tileid="18" duration="110"/>
  </animation>
 </tile>
 <tile id="16">
  <image width="12" height="20" source="scenery/torch_1.png"/>
 </tile>
 <tile id="17">
  <image width="12" height="20" source="scenery/torch_2.png"/>
 </tile>
 <tile id="18">
  <image width="12" height="20" source="scenery/torch_3.png"/>
 </tile>
 <tile id="19">
  <image width="16" height="34" source="scenery/pillar.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="20" width="16" height="14"/>
  </objectgroup>
 </tile>
 <tile id="20">
  <image width="16" height="22" source="scenery/broken_pillar.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="14"/>
  </objectgroup>
 </tile>
 <tile id="21">
  <image width="16" height="30" source="scenery/statue.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="14" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="22">
  <image width="16" height="22" source="scenery/railing.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="6" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="23">
  <image width="14" height="25" source="scenery/banner.png"/>
 </tile>
 <tile id="24">
  <image width="14" height="25" source="scenery/blue_banner.png"/>
 </tile>
 <tile id="25">
  <image width="16" height="24" source="scenery/night_window.png"/>
 </tile>
 <tile id="26">
  <image width="18" height="22" source="scenery/crystal.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="10" width="14" height="11"/>
  </objectgroup>
  <animation>
   <frame tileid="26" duration="380"/>
   <frame tileid="27" duration="380"/>
   <frame tileid="28" duration="380"/>
  </animation>
 </tile>
 <tile id="27">
  <image width="18" height="22" source="scenery/crystal_1.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="10" width="14" height="11"/>
  </objectgroup>
 </tile>
 <tile id="28">
  <image width="18" height="22" source="scenery/crystal_2.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="10" width="14" height="11"/>
  </objectgroup>
 </tile>
 <tile id="29">
  <image width="18" height="22" source="scenery/rose_crystal.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="10" width="14" height="11"/>
  </objectgroup>
  <animation>
   <frame tileid="29" duration="430"/>
   <frame tileid="30" duration="430"/>
   <frame tileid="31" duration="430"/>
  </animation>
 </tile>
 <tile id="30">
  <image width="18" height="22" source="scenery/rose_crystal_1.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="10" width="14" height="11"/>
  </objectgroup>
 </tile>
 <tile id="31">
  <image width="18" height="22" source="scenery/rose_crystal_2.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="10" width="14" height="11"/>
  </objectgroup>
 </tile>
 <tile id="32">
  <image width="16" height="26" source="scenery/stalagmite.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="14" width="14" height="12"/>
  </objectgroup>
 </tile>
 <tile id="33">
  <image width="16" height="16" source="scenery/glowcap.png"/>
 </tile>
 <tile id="34">
  <image width="32" height="28" source="scenery/boulder.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="11" width="28" height="14"/>
  </objectgroup>
 </tile>
 <tile id="35">
  <image width="34" height="17" source="scenery/log.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="4" width="30" height="11"/>
  </objectgroup>
 </tile>
 <tile id="36">
  <image width="44" height="24" source="scenery/boat.png"/>
  <animation>
   <frame tileid="36" duration="650"/>
   <frame tileid="37" duration="650"/>
  </animation>
 </tile>
 <tile id="37">
  <image width="44" height="24" source="scenery/boat_1.png"/>
 </tile>
 <tile id="38">
  <image width="16" height="30" source="scenery/pier.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="18" width="12" height="11"/>
  </objectgroup>
 </tile>
 <tile id="39">
  <image width="8" height="18" source="scenery/post.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="11" width="6" height="6"/>
  </objectgroup>
 </tile>
 <tile id="40">
  <image width="96" height="80" source="scenery/ferry_house.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="40" width="90" height="40"/>
  </objectgroup>
 </tile>
 <tile id="41">
  <image width="128" height="144" source="scenery/tower.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="10" y="0" width="108" height="128"/>
   <object id="2" x="12" y="128" width="42" height="12"/>
   <object id="3" x="74" y="128" width="42" height="12"/>
  </objectgroup>
 </tile>
 <tile id="42">
  <image width="48" height="64" source="scenery/beacon.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="44" width="42" height="18"/>
  </objectgroup>
 </tile>
 <tile id="43">
  <image width="16" height="24" source="scenery/cocoon.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="12" width="12" height="11"/>
  </objectgroup>
 </tile>
 <tile id="44">
  <image width="24" height="24" source="scenery/silk.png"/>
 </tile>
 <tile id="45">
  <image width="16" height="20" source="scenery/battlement.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="6" width="16" height="14"/>
  </objectgroup>
 </tile>
 <tile id="46">
  <image width="20" height="34" source="scenery/bed.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="4" width="20" height="30"/>
  </objectgroup>
 </tile>
 <tile id="47">
  <image width="20" height="34" source="scenery/blue_bed.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="4" width="20" height="30"/>
  </objectgroup>
 </tile>
 <tile id="48">
  <image width="32" height="26" source="scenery/table.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="7" width="32" height="18"/>
  </objectgroup>
 </tile>
 <tile id="49">
  <image width="32" height="26" source="scenery/desk.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="7" width="32" height="18"/>
  </objectgroup>
 </tile>
 <tile id="50">
  <image width="48" height="26" source="scenery/counter.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="7" width="48" height="19"/>
  </objectgroup>
 </tile>
 <tile id="51">
  <image width="12" height="13" source="scenery/stool.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="5" width="10" height="7"/>
  </objectgroup>
 </tile>
 <tile id="52">
  <image width="30" height="34" source="scenery/bookcase.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="20" width="30" height="14"/>
  </objectgroup>
 </tile>
 <tile id="53">
  <image width="30" height="34" source="scenery/bread_rack.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="20" width="30" height="14"/>
  </objectgroup>
 </tile>
 <tile id="54">
  <image width="30" height="34" source="scenery/dresser.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="20" width="30" height="14"/>
  </objectgroup>
 </tile>
 <tile id="55">
  <image width="36" height="40" source="scenery/hearth.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="24" width="36" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="55" duration="120"/>
   <frame tileid="56" duration="120"/>
   <frame tileid="57" duration="120"/>
   <frame tileid="58" duration="120"/>
  </animation>
 </tile>
 <tile id="56">
  <image width="36" height="40" source="scenery/hearth_1.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="24" width="36" height="16"/>
  </objectgroup>
 </tile>
 <tile id="57">
  <image width="36" height="40" source="scenery/hearth_2.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="24" width="36" height="16"/>
  </objectgroup>
 </tile>
 <tile id="58">
  <image width="36" height="40" source="scenery/hearth_3.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="24" width="36" height="16"/>
  </objectgroup>
 </tile>
 <tile id="59">
  <image width="36" height="40" source="scenery/oven.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="24" width="36" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="59" duration="120"/>
   <frame tileid="60" duration="120"/>
   <frame tileid="61" duration="120"/>
   <frame tileid="62" duration="120"/>
  </animation>
 </tile>
 <tile id="60">
  <image width="36" height="40" source="scenery/oven_1.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="24" width="36" height="16"/>
  </objectgroup>
 </tile>
 <tile id="61">
  <image width="36" height="40" source="scenery/oven_2.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="24" width="36" height="16"/>
  </objectgroup>
 </tile>
 <tile id="62">
  <image width="36" height="40" source="scenery/oven_3.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="24" width="36" height="16"/>
  </objectgroup>
 </tile>
 <tile id="63">
  <image width="22" height="17" source="scenery/window.png"/>
 </tile>
 <tile id="64">
  <image width="16" height="13" source="scenery/picture.png"/>
 </tile>
 <tile id="65">
  <image width="26" height="20" source="scenery/net.png"/>
 </tile>
 <tile id="66">
  <image width="16" height="24" source="scenery/plant.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="15" width="10" height="9"/>
  </objectgroup>
 </tile>
 <tile id="67">
  <image width="16" height="18" source="scenery/sack.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="7" width="14" height="10"/>
  </objectgroup>
 </tile>
</tileset>
