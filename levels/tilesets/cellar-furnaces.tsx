<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="cellar-furnaces" tilewidth="700" tileheight="800" tilecount="16" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
  </properties>
  <image width="230" height="340" source="cellar/furnaces/gauge-bursting.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
  </properties>
  <image width="230" height="340" source="cellar/furnaces/gauge-high.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
  </properties>
  <image width="230" height="340" source="cellar/furnaces/gauge-easing.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
  </properties>
  <image width="230" height="340" source="cellar/furnaces/gauge-calm.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="prop" />
  </properties>
  <image width="112" height="224" source="cellar/furnaces/riser.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
  </properties>
  <image width="224" height="112" source="cellar/furnaces/steam-main.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="note" />
   <property name="throws" value="steam" />
  </properties>
  <image width="200" height="170" source="cellar/furnaces/radiator.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="toot" />
   <property name="throws" value="steam" />
  </properties>
  <image width="150" height="220" source="cellar/furnaces/burst-pipe.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="rattle" />
   <property name="throws" value="dust" />
  </properties>
  <image width="220" height="170" source="cellar/furnaces/coal-truck.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="poke" value="pop" />
   <property name="sound" value="puff" />
   <property name="throws" value="steam" />
  </properties>
  <image width="110" height="80" source="cellar/furnaces/puff.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="560" height="800" source="cellar/furnaces/organ.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="700" height="660" source="cellar/furnaces/beam-engine.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="440" height="760" source="cellar/furnaces/swollen-tank.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="cellar/furnaces/dial.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="cellar/furnaces/stopcock.png" />
 </tile>
 <tile id="402">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="112" source="cellar/furnaces/firebox.png" />
 </tile>
</tileset>
