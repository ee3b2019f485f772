<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="greenhouse-skittles" tilewidth="760" tileheight="660" tilecount="20" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="pop" />
   <property name="sound" value="tock" />
   <property name="throws" value="confetti" />
  </properties>
  <image width="90" height="130" source="greenhouse/skittles/red-pin.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="pop" />
   <property name="sound" value="tock" />
   <property name="throws" value="confetti" />
  </properties>
  <image width="90" height="130" source="greenhouse/skittles/blue-pin.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="throws" value="petals" />
  </properties>
  <image width="340" height="480" source="greenhouse/skittles/clay-house.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="throws" value="petals" />
  </properties>
  <image width="340" height="480" source="greenhouse/skittles/blue-house.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="throws" value="petals" />
  </properties>
  <image width="340" height="480" source="greenhouse/skittles/pink-house.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="throws" value="petals" />
  </properties>
  <image width="340" height="480" source="greenhouse/skittles/yellow-house.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="bell" />
   <property name="throws" value="confetti" />
  </properties>
  <image width="480" height="600" source="greenhouse/skittles/trophy.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="tock" />
  </properties>
  <image width="280" height="330" source="greenhouse/skittles/scoreboard.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="duck" />
   <property name="sound" value="squeak" />
  </properties>
  <image width="130" height="100" source="greenhouse/skittles/lettuce.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
  </properties>
  <image width="110" height="250" source="greenhouse/skittles/pennant.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="700" height="660" source="greenhouse/skittles/topiary-snail.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="260" height="620" source="greenhouse/skittles/topiary-pin.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="760" height="620" source="greenhouse/skittles/grandstand.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="168" source="greenhouse/skittles/rosette.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="112" source="greenhouse/skittles/snail-hole.png" />
 </tile>
 <tile id="402">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="112" source="greenhouse/skittles/roses.png" />
 </tile>
 <tile id="500" type="solid">
  <image width="72" height="100" source="greenhouse/skittles/skittle.png" />
  <animation>
   <frame tileid="500" duration="220" />
   <frame tileid="1000" duration="220" />
   <frame tileid="1001" duration="220" />
   <frame tileid="1002" duration="220" />
  </animation>
 </tile>
 <tile id="1000">
  <image width="72" height="100" source="greenhouse/skittles/skittle.1.png" />
 </tile>
 <tile id="1001">
  <image width="72" height="100" source="greenhouse/skittles/skittle.2.png" />
 </tile>
 <tile id="1002">
  <image width="72" height="100" source="greenhouse/skittles/skittle.3.png" />
 </tile>
</tileset>
