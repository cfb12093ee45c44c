<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="64" tileheight="64" tilecount="17" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="64" height="56" source="props/arch.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="44" width="18" height="12"/>
   <object id="2" x="46" y="44" width="18" height="12"/>
   <object id="3" name="top" type="part" x="0" y="0" width="64" height="32">
    <properties>
     <property name="z" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="16" height="40" source="props/lamp.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="34" width="10" height="6"/>
  </objectgroup>
  <animation>
   <frame tileid="1" duration="160"/>
   <frame tileid="2" duration="160"/>
   <frame tileid="3" duration="160"/>
   <frame tileid="4" duration="160"/>
  </animation>
 </tile>
 <tile id="2">
  <image width="16" height="40" source="props/lamp_1.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="34" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="16" height="40" source="props/lamp_2.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="34" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <image width="16" height="40" source="props/lamp_3.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="34" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="32" height="40" source="props/well.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="22" width="28" height="18">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <image width="16" height="20" source="props/barrel.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="10" width="14" height="10">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="16" height="18" source="props/crate.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="10"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <image width="20" height="20" source="props/sign.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="6" y="14" width="8" height="6"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="28" height="18" source="props/bench.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="10" width="26" height="8"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <image width="28" height="26" source="props/haystack.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="14" width="26" height="12">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="18" height="14" source="props/stump.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="5" width="16" height="9">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="12">
  <image width="20" height="14" source="props/rock.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="12">
    <polygon points="0,0 3,-7 16,-7 20,0 16,2 3,2"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <image width="32" height="48" source="props/pine.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="10" y="39" width="12" height="8">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="14">
  <image width="32" height="48" source="props/sapling.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="10" y="39" width="12" height="8">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="15">
  <image width="32" height="48" source="props/maple.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="10" y="39" width="12" height="8">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="16">
  <image width="48" height="64" source="props/oak.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="17" y="54" width="14" height="9">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
</tileset>
