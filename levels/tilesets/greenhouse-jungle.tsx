<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="greenhouse-jungle" tilewidth="640" tileheight="800" tilecount="14" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="play" />
   <property name="sound" value="tock" />
   <property name="throws" value="hearts" />
  </properties>
  <image width="140" height="200" source="greenhouse/jungle/seedling.png" />
  <animation>
   <frame tileid="0" duration="70" />
   <frame tileid="1000" duration="70" />
   <frame tileid="1001" duration="70" />
   <frame tileid="1002" duration="70" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="clink" />
   <property name="throws" value="dust" />
  </properties>
  <image width="200" height="110" source="greenhouse/jungle/broken-pot.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="part" />
   <property name="throws" value="petals" />
  </properties>
  <image width="130" height="280" source="greenhouse/jungle/thistle.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="part" />
   <property name="sound" value="chime" />
   <property name="throws" value="petals" />
  </properties>
  <image width="130" height="210" source="greenhouse/jungle/orchid.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
  </properties>
  <image width="448" height="170" source="greenhouse/jungle/bramble.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="460" height="800" source="greenhouse/jungle/great-bloom.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="640" height="800" source="greenhouse/jungle/tree-fern.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="440" height="700" source="greenhouse/jungle/pitchers.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="greenhouse/jungle/relief.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="168" source="greenhouse/jungle/fern-print.png" />
 </tile>
 <tile id="402">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="168" source="greenhouse/jungle/trap-tile.png" />
 </tile>
 <tile id="1000">
  <image width="140" height="200" source="greenhouse/jungle/seedling.1.png" />
 </tile>
 <tile id="1001">
  <image width="140" height="200" source="greenhouse/jungle/seedling.2.png" />
 </tile>
 <tile id="1002">
  <image width="140" height="200" source="greenhouse/jungle/seedling.3.png" />
 </tile>
</tileset>
