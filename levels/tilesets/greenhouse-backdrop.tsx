<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="greenhouse-backdrop" tilewidth="700" tileheight="820" tilecount="23" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="520" height="820" source="greenhouse/backdrop/lamp-post.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="520" height="780" source="greenhouse/backdrop/sunflowers.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="640" height="640" source="greenhouse/backdrop/big-leaves.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="620" height="420" source="greenhouse/backdrop/wheelbarrow.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="620" height="560" source="greenhouse/backdrop/giant-toadstools.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="440" height="700" source="greenhouse/backdrop/lemon-tree.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="420" height="340" source="greenhouse/backdrop/pot-shelf.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="middle" />
  </properties>
  <image width="520" height="640" source="greenhouse/backdrop/pendant-lamp.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="560" height="640" source="greenhouse/backdrop/moonbeam.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="420" height="300" source="greenhouse/backdrop/gnome-shelf.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="420" height="360" source="greenhouse/backdrop/fern-shelf.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="far" />
  </properties>
  <image width="420" height="600" source="greenhouse/backdrop/beanstalk.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="700" height="780" source="greenhouse/backdrop/palm.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="600" height="560" source="greenhouse/backdrop/potting-bench.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="480" height="700" source="greenhouse/backdrop/rose-arch.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="360" height="540" source="greenhouse/backdrop/bird-bath.png" />
 </tile>
 <tile id="105">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="far" />
  </properties>
  <image width="420" height="600" source="greenhouse/backdrop/beanstalk-upper.png" />
 </tile>
 <tile id="200">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="600" height="600" source="greenhouse/backdrop/window-moon.png" />
 </tile>
 <tile id="201">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="600" height="600" source="greenhouse/backdrop/window-crescent.png" />
 </tile>
 <tile id="202">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="450" height="330" source="greenhouse/backdrop/swarm.png" />
 </tile>
 <tile id="203">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="440" height="440" source="greenhouse/backdrop/wall-lamp.png" />
 </tile>
 <tile id="204">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="260" height="440" source="greenhouse/backdrop/trellis.png" />
 </tile>
 <tile id="205">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="180" height="260" source="greenhouse/backdrop/bird-box.png" />
 </tile>
</tileset>
