<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="kitchen-fridge" tilewidth="620" tileheight="760" tilecount="28" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
  </properties>
  <image width="280" height="330" source="kitchen/fridge/robot-drawing.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
  </properties>
  <image width="280" height="330" source="kitchen/fridge/house-drawing.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
  </properties>
  <image width="280" height="330" source="kitchen/fridge/cat-drawing.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="spin" />
   <property name="sound" value="clink" />
  </properties>
  <image width="100" height="100" source="kitchen/fridge/horseshoe-magnet.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="spin" />
   <property name="sound" value="clink" />
  </properties>
  <image width="100" height="100" source="kitchen/fridge/flower-magnet.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="spin" />
   <property name="sound" value="clink" />
  </properties>
  <image width="100" height="100" source="kitchen/fridge/star-magnet.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="spin" />
   <property name="sound" value="clink" />
  </properties>
  <image width="100" height="100" source="kitchen/fridge/fish-magnet.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="squeak" />
  </properties>
  <image width="130" height="130" source="kitchen/fridge/tomato.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="chirp" />
  </properties>
  <image width="280" height="130" source="kitchen/fridge/eggs.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="pluck" />
  </properties>
  <image width="260" height="100" source="kitchen/fridge/peas.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="clink" />
   <property name="light" value="#fff0b0" />
   <property name="light_radius" type="float" value="420" />
  </properties>
  <image width="440" height="440" source="kitchen/fridge/fridge-light.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="quack" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="150" height="180" source="kitchen/fridge/penguin.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="chime" />
   <property name="throws" value="drops" />
  </properties>
  <image width="100" height="240" source="kitchen/fridge/lolly.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="280" height="130" source="kitchen/fridge/icicles.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="puff" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="380" height="520" source="kitchen/fridge/snowman.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="620" height="760" source="kitchen/fridge/sundae.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="520" height="640" source="kitchen/fridge/vegetables.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="620" height="340" source="kitchen/fridge/melon.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="460" height="680" source="kitchen/fridge/sauces.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="56" source="kitchen/fridge/badge.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="kitchen/fridge/thermostat.png" />
 </tile>
 <tile id="500" type="solid">
  <image width="168" height="168" source="kitchen/fridge/letter-u.png" />
 </tile>
 <tile id="501" type="solid">
  <image width="168" height="168" source="kitchen/fridge/letter-p.png" />
 </tile>
 <tile id="502" type="solid">
  <image width="168" height="168" source="kitchen/fridge/letter-m.png" />
 </tile>
 <tile id="503" type="solid">
  <image width="168" height="168" source="kitchen/fridge/letter-y.png" />
 </tile>
 <tile id="504" type="solid">
  <image width="168" height="168" source="kitchen/fridge/letter-heart.png" />
 </tile>
 <tile id="505" type="solid">
  <image width="224" height="560" source="kitchen/fridge/milk.png" />
 </tile>
 <tile id="506" type="solid">
  <image width="224" height="168" source="kitchen/fridge/butter.png" />
 </tile>
</tileset>
