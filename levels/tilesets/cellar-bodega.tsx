<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="cellar-bodega" tilewidth="760" tileheight="680" tilecount="15" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="note" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="70" height="170" source="cellar/bodega/lime-pop.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="note" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="70" height="170" source="cellar/bodega/orange-pop.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="note" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="70" height="170" source="cellar/bodega/cherry-pop.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="poke_size" type="float" value="0.5" />
   <property name="sound" value="pluck" />
   <property name="throws" value="notes" />
  </properties>
  <image width="110" height="230" source="cellar/bodega/guitar.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
   <property name="throws" value="petals" />
  </properties>
  <image width="190" height="116" source="cellar/bodega/red-fan.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="part" />
   <property name="throws" value="petals" />
  </properties>
  <image width="130" height="150" source="cellar/bodega/carnations.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="poke_size" type="float" value="0.6" />
   <property name="sound" value="toot" />
   <property name="throws" value="confetti" />
  </properties>
  <image width="150" height="240" source="cellar/bodega/cape.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="rustle" />
  </properties>
  <image width="560" height="150" source="cellar/bodega/fiesta.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="760" height="680" source="cellar/bodega/bull.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="620" height="620" source="cellar/bodega/band.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="480" height="680" source="cellar/bodega/dancer.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="168" source="cellar/bodega/bull-niche.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="168" source="cellar/bodega/dancer-niche.png" />
 </tile>
 <tile id="402">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="168" source="cellar/bodega/bottle-niche.png" />
 </tile>
 <tile id="403">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="140" height="140" source="cellar/bodega/cask.png" />
 </tile>
</tileset>
