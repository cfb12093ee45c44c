<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="156" tileheight="156" tilecount="47" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="156" height="132" source="props/dome_house.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="14" y="48" width="128" height="76"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="140" height="132" source="props/teal_house.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="14" y="48" width="112" height="76"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <image width="148" height="108" source="props/flat_house.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="14" y="24" width="120" height="76"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="116" height="136" source="props/palm.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="51" y="118" width="14" height="10"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <image width="116" height="116" source="props/short_palm.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="51" y="98" width="14" height="10"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="116" height="126" source="props/dry_palm.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="51" y="108" width="14" height="10"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <image width="52" height="84" source="props/saguaro.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="18" y="68" width="16" height="10"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="52" height="62" source="props/small_saguaro.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="18" y="46" width="16" height="10"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <image width="48" height="40" source="props/agave.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="15" y="26" width="18" height="8"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="44" height="46" source="props/pear.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="13" y="32" width="18" height="8"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <image width="48" height="38" source="props/scrub.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="11" y="22" width="26" height="10"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="84" height="92" source="props/dead_tree.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="35" y="76" width="14" height="10"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <image width="68" height="54" source="props/boulder.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="10" y="26" width="48" height="22"/>
  </objectgroup>
 </tile>
 <tile id="13">
  <image width="40" height="32" source="props/rock.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="14" width="24" height="12"/>
  </objectgroup>
 </tile>
 <tile id="14">
  <image width="68" height="54" source="props/cave_boulder.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="10" y="26" width="48" height="22"/>
  </objectgroup>
 </tile>
 <tile id="15">
  <image width="40" height="32" source="props/cave_rock.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="14" width="24" height="12"/>
  </objectgroup>
 </tile>
 <tile id="16">
  <image width="68" height="116" source="props/hoodoo.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="14" y="88" width="40" height="20"/>
  </objectgroup>
 </tile>
 <tile id="17">
  <image width="68" height="84" source="props/well.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="10" y="50" width="48" height="26"/>
  </objectgroup>
 </tile>
 <tile id="18">
  <image width="84" height="156" source="props/windpump.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="22" y="134" width="40" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="18" duration="140"/>
   <frame tileid="19" duration="140"/>
   <frame tileid="20" duration="140"/>
   <frame tileid="21" duration="140"/>
  </animation>
 </tile>
 <tile id="19">
  <image width="84" height="156" source="props/windpump_1.png"/>
 </tile>
 <tile id="20">
  <image width="84" height="156" source="props/windpump_2.png"/>
 </tile>
 <tile id="21">
  <image width="84" height="156" source="props/windpump_3.png"/>
 </tile>
 <tile id="22">
  <image width="100" height="52" source="props/boat.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="10" y="24" width="80" height="20"/>
  </objectgroup>
 </tile>
 <tile id="23">
  <image width="52" height="84" source="props/jetty.png"/>
 </tile>
 <tile id="24">
  <image width="148" height="78" source="props/bunting.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="6" y="66" width="8" height="6"/>
   <object id="2" x="134" y="66" width="8" height="6"/>
  </objectgroup>
 </tile>
 <tile id="25">
  <image width="100" height="92" source="props/stall.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="10" y="58" width="80" height="26"/>
  </objectgroup>
 </tile>
 <tile id="26">
  <image width="44" height="40" source="props/jars.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="7" y="22" width="30" height="12"/>
  </objectgroup>
 </tile>
 <tile id="27">
  <image width="36" height="44" source="props/barrel.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="6" y="24" width="24" height="14"/>
  </objectgroup>
 </tile>
 <tile id="28">
  <image width="40" height="44" source="props/crate.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="6" y="22" width="28" height="16"/>
  </objectgroup>
 </tile>
 <tile id="29">
  <image width="36" height="38" source="props/fence.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="24" width="32" height="8"/>
  </objectgroup>
 </tile>
 <tile id="30">
  <image width="108" height="64" source="props/ribs.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="42" width="84" height="14"/>
  </objectgroup>
 </tile>
 <tile id="31">
  <image width="124" height="100" source="props/cave_mouth.png"/>
 </tile>
 <tile id="32">
  <image width="92" height="108" source="props/stairs.png"/>
 </tile>
 <tile id="33">
  <image width="56" height="58" source="props/blue_crystal.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="15" y="42" width="26" height="10"/>
  </objectgroup>
 </tile>
 <tile id="34">
  <image width="56" height="58" source="props/pink_crystal.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="15" y="42" width="26" height="10"/>
  </objectgroup>
 </tile>
 <tile id="35">
  <image width="52" height="50" source="props/mushrooms.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="15" y="36" width="22" height="8"/>
  </objectgroup>
 </tile>
 <tile id="36">
  <image width="44" height="64" source="props/stalagmite.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="46" width="26" height="12"/>
  </objectgroup>
 </tile>
 <tile id="37">
  <image width="48" height="100" source="props/pillar.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="78" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="38">
  <image width="48" height="60" source="props/stump.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="38" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="39">
  <image width="48" height="100" source="props/pale_pillar.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="78" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="40">
  <image width="48" height="60" source="props/pale_stump.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="38" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="41">
  <image width="60" height="92" source="props/pipe.png"/>
 </tile>
 <tile id="42">
  <image width="40" height="64" source="props/brazier.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="10" y="48" width="20" height="10"/>
  </objectgroup>
  <animation>
   <frame tileid="42" duration="110"/>
   <frame tileid="43" duration="110"/>
   <frame tileid="44" duration="110"/>
   <frame tileid="45" duration="110"/>
  </animation>
 </tile>
 <tile id="43">
  <image width="40" height="64" source="props/brazier_1.png"/>
 </tile>
 <tile id="44">
  <image width="40" height="64" source="props/brazier_2.png"/>
 </tile>
 <tile id="45">
  <image width="40" height="64" source="props/brazier_3.png"/>
 </tile>
 <tile id="46">
  <image width="60" height="52" source="props/teacup.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="10" y="26" width="40" height="18"/>
  </objectgroup>
 </tile>
</tileset>
