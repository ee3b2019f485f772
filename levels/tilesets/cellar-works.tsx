<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="cellar-works" tilewidth="720" tileheight="560" tilecount="16" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="prop" />
  </properties>
  <image width="40" height="56" source="cellar/works/rod.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="110" height="44" source="cellar/works/gland.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="poke_size" type="float" value="0.5" />
   <property name="sound" value="note" />
   <property name="note" type="float" value="1" />
   <property name="throws" value="steam" />
  </properties>
  <image width="130" height="500" source="cellar/works/bass.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="poke_size" type="float" value="0.5" />
   <property name="sound" value="note" />
   <property name="note" type="float" value="3" />
   <property name="throws" value="steam" />
  </properties>
  <image width="130" height="430" source="cellar/works/tenor.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="poke_size" type="float" value="0.5" />
   <property name="sound" value="note" />
   <property name="note" type="float" value="5" />
   <property name="throws" value="steam" />
  </properties>
  <image width="130" height="360" source="cellar/works/alto.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="poke_size" type="float" value="0.5" />
   <property name="sound" value="note" />
   <property name="note" type="float" value="7" />
   <property name="throws" value="steam" />
  </properties>
  <image width="130" height="290" source="cellar/works/treble.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="rise" />
   <property name="motion_size" type="float" value="200" />
   <property name="poke" value="pop" />
   <property name="sound" value="puff" />
   <property name="throws" value="steam" />
  </properties>
  <image width="130" height="130" source="cellar/works/puff.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="toot" />
   <property name="throws" value="steam" />
  </properties>
  <image width="150" height="130" source="cellar/works/kettle.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="light" value="#ff9a50" />
   <property name="light_at" value="230,420" />
  </properties>
  <image width="720" height="560" source="cellar/works/engine.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="spin" />
   <property name="motion_seconds" type="float" value="4" />
  </properties>
  <image width="300" height="300" source="cellar/works/flywheel.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="560" height="460" source="cellar/works/dials.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="400" height="520" source="cellar/works/hot-tank.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="70" height="70" source="cellar/works/dial.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="70" height="70" source="cellar/works/stopcock.png" />
 </tile>
 <tile id="500" type="solid">
  <image width="168" height="280" source="cellar/works/stamp.png" />
 </tile>
 <tile id="501" type="solid">
  <image width="224" height="112" source="cellar/works/ram.png" />
 </tile>
</tileset>
