<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="bathroom-backdrop" tilewidth="900" tileheight="900" tilecount="24" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="900" height="560" source="bathroom/backdrop/bath.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="440" height="600" source="bathroom/backdrop/basin.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="400" height="900" source="bathroom/backdrop/lavatory.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="middle" />
  </properties>
  <image width="520" height="860" source="bathroom/backdrop/shower-curtain.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="420" height="480" source="bathroom/backdrop/towel-rail.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="520" height="600" source="bathroom/backdrop/bottles.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="middle" />
   <property name="light" value="#ffd98c" />
   <property name="light_at" value="260,240" />
  </properties>
  <image width="520" height="640" source="bathroom/backdrop/lamp.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="rise drift" />
   <property name="motion_size" type="float" value="500" />
   <property name="motion_seconds" type="float" value="14" />
   <property name="poke" value="pop" />
  </properties>
  <image width="260" height="300" source="bathroom/backdrop/big-bubbles.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="380" height="480" source="bathroom/backdrop/laundry-basket.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="900" height="420" source="bathroom/backdrop/far-suds.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="520" height="600" source="bathroom/backdrop/far-bottles.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="460" height="760" source="bathroom/backdrop/far-brushes.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="520" height="420" source="bathroom/backdrop/far-duck.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="500" height="620" source="bathroom/backdrop/far-tap.png" />
 </tile>
 <tile id="105">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="520" height="860" source="bathroom/backdrop/far-pipes.png" />
 </tile>
 <tile id="200">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="460" height="460" source="bathroom/backdrop/round-window.png" />
 </tile>
 <tile id="201">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="380" height="520" source="bathroom/backdrop/steamy-mirror.png" />
 </tile>
 <tile id="202">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="420" height="380" source="bathroom/backdrop/cabinet.png" />
 </tile>
 <tile id="203">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
   <property name="light" value="#ffd98c" />
  </properties>
  <image width="360" height="360" source="bathroom/backdrop/shell-lamp.png" />
 </tile>
 <tile id="204">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="270" height="290" source="bathroom/backdrop/picture-boat.png" />
 </tile>
 <tile id="205">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="400" height="240" source="bathroom/backdrop/flying-ducks.png" />
 </tile>
 <tile id="206">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="340" height="260" source="bathroom/backdrop/sea-stickers.png" />
 </tile>
 <tile id="207">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="200" height="200" source="bathroom/backdrop/vent.png" />
 </tile>
 <tile id="208">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
   <property name="motion" value="spin" />
   <property name="motion_seconds" type="float" value="4" />
  </properties>
  <image width="160" height="160" source="bathroom/backdrop/vent-fan.png" />
 </tile>
</tileset>
