<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="attic-props" tilewidth="620" tileheight="340" tilecount="30" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="poke_size" type="float" value="0.4" />
   <property name="sound" value="whirr" />
  </properties>
  <image width="190" height="250" source="attic/props/globe.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="poke_size" type="float" value="0.5" />
   <property name="sound" value="toot" />
   <property name="throws" value="notes" />
  </properties>
  <image width="270" height="300" source="attic/props/gramophone.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="poke_size" type="float" value="0.5" />
   <property name="sound" value="rattle" />
   <property name="throws" value="feathers" />
  </properties>
  <image width="170" height="290" source="attic/props/birdcage.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="light" value="#ffd98c" />
   <property name="light_at" value="130,180" />
  </properties>
  <image width="260" height="260" source="attic/props/lantern.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="light" value="#ffd98c" />
   <property name="light_radius" type="float" value="200" />
  </properties>
  <image width="240" height="200" source="attic/props/candles.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="200" height="130" source="attic/props/old-books.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="pop" />
   <property name="throws" value="confetti" />
  </properties>
  <image width="150" height="120" source="attic/props/top-hat.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="puff" />
  </properties>
  <image width="200" height="90" source="attic/props/wool.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="clink" />
  </properties>
  <image width="240" height="130" source="attic/props/ship-in-a-bottle.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="bell" />
  </properties>
  <image width="130" height="170" source="attic/props/alarm-clock.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="130" height="150" source="attic/props/snow-globe.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="poke_size" type="float" value="0.4" />
   <property name="sound" value="pluck" />
   <property name="throws" value="notes" />
  </properties>
  <image width="160" height="330" source="attic/props/cello.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="220" height="240" source="attic/props/old-portraits.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="poke_size" type="float" value="0.4" />
   <property name="sound" value="chime" />
  </properties>
  <image width="150" height="190" source="attic/props/bottles.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="click" />
  </properties>
  <image width="130" height="40" source="attic/props/buttons.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="rattle" />
  </properties>
  <image width="170" height="150" source="attic/props/roller-skate.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="poke_size" type="float" value="0.4" />
   <property name="sound" value="whirr" />
  </properties>
  <image width="260" height="220" source="attic/props/sewing-machine.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="breathe" />
   <property name="poke" value="swing" />
   <property name="sound" value="squeak" />
  </properties>
  <image width="120" height="260" source="attic/props/sleeping-bat.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="clink" />
   <property name="light" value="#ffd98c" />
   <property name="light_at" value="130,170" />
  </properties>
  <image width="260" height="290" source="attic/props/light-bulb.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="motion_size" type="float" value="3" />
   <property name="poke" value="swing" />
  </properties>
  <image width="260" height="340" source="attic/props/model-balloon.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
  </properties>
  <image width="220" height="220" source="attic/props/cobweb.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
  </properties>
  <image width="560" height="150" source="attic/props/old-bunting.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
  </properties>
  <image width="620" height="170" source="attic/props/fairy-lights.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="prop" />
  </properties>
  <image width="8" height="224" source="attic/props/cord.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="112" source="attic/props/burrow.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="336" height="56" source="attic/props/pipe.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="attic/props/soot-door.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="attic/props/niche.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="112" source="attic/props/clockwork.png" />
 </tile>
 <tile id="105">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="56" source="attic/props/keystone.png" />
 </tile>
</tileset>
