<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="kitchen-props" tilewidth="620" tileheight="330" tilecount="29" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="toot" />
   <property name="throws" value="steam" />
  </properties>
  <image width="280" height="200" source="kitchen/props/teapot.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="clink" />
  </properties>
  <image width="140" height="84" source="kitchen/props/teacup.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="160" height="200" source="kitchen/props/cup-stack.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="110" height="140" source="kitchen/props/jam-jar.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="132" height="168" source="kitchen/props/honey-jar.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="110" height="260" source="kitchen/props/milk-bottle.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="240" height="170" source="kitchen/props/fruit-bowl.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="pop" />
   <property name="throws" value="crumbs" />
  </properties>
  <image width="130" height="170" source="kitchen/props/cupcake.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="chirp" />
  </properties>
  <image width="100" height="140" source="kitchen/props/boiled-egg.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="rattle" />
   <property name="throws" value="dust" />
  </properties>
  <image width="150" height="130" source="kitchen/props/salt-and-pepper.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="clank" />
  </properties>
  <image width="190" height="300" source="kitchen/props/utensil-pot.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="250" height="200" source="kitchen/props/toaster.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="220" height="100" source="kitchen/props/loaf.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="squeak" />
   <property name="throws" value="crumbs" />
  </properties>
  <image width="170" height="200" source="kitchen/props/gingerbread-man.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="pop" />
  </properties>
  <image width="110" height="80" source="kitchen/props/cherries.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="110" height="24" source="kitchen/props/crumbs.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="light" value="#ffd98c" />
   <property name="light_at" value="100,90" />
   <property name="poke" value="stay" />
   <property name="sound" value="puff" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="200" height="220" source="kitchen/props/candlestick.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="boing" />
  </properties>
  <image width="200" height="150" source="kitchen/props/jelly.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="clank" />
  </properties>
  <image width="400" height="330" source="kitchen/props/pan-rack.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
  </properties>
  <image width="130" height="330" source="kitchen/props/onions.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
  </properties>
  <image width="560" height="220" source="kitchen/props/tea-towels.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
  </properties>
  <image width="620" height="170" source="kitchen/props/fairy-lights.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="prop" />
  </properties>
  <image width="8" height="224" source="kitchen/props/cord.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="112" source="kitchen/props/burrow.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="224" height="112" source="kitchen/props/chocolate-chunks.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="kitchen/props/strawberry.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="kitchen/props/orange-slice.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="56" source="kitchen/props/sweets.png" />
 </tile>
 <tile id="105">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="224" height="56" source="kitchen/props/lost-spoon.png" />
 </tile>
</tileset>
