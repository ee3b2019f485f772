<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="cellar-burrow" tilewidth="560" tileheight="784" tilecount="42" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="prop" />
  </properties>
  <image width="448" height="784" source="cellar/burrow/porch-paper.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="spin" />
   <property name="sound" value="bell" />
  </properties>
  <image width="80" height="80" source="cellar/burrow/porch-plaque.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="prop" />
  </properties>
  <image width="448" height="784" source="cellar/burrow/hall-paper.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="spin" />
   <property name="sound" value="bell" />
  </properties>
  <image width="80" height="80" source="cellar/burrow/hall-plaque.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="prop" />
  </properties>
  <image width="448" height="784" source="cellar/burrow/music-paper.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="spin" />
   <property name="sound" value="bell" />
  </properties>
  <image width="80" height="80" source="cellar/burrow/music-plaque.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="prop" />
  </properties>
  <image width="448" height="784" source="cellar/burrow/kitchen-paper.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="spin" />
   <property name="sound" value="bell" />
  </properties>
  <image width="80" height="80" source="cellar/burrow/kitchen-plaque.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="prop" />
  </properties>
  <image width="448" height="784" source="cellar/burrow/pantry-paper.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="spin" />
   <property name="sound" value="bell" />
  </properties>
  <image width="80" height="80" source="cellar/burrow/pantry-plaque.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="prop" />
  </properties>
  <image width="448" height="784" source="cellar/burrow/wormery-paper.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="spin" />
   <property name="sound" value="bell" />
  </properties>
  <image width="80" height="80" source="cellar/burrow/wormery-plaque.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="prop" />
  </properties>
  <image width="448" height="784" source="cellar/burrow/bath-paper.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="spin" />
   <property name="sound" value="bell" />
  </properties>
  <image width="80" height="80" source="cellar/burrow/bath-plaque.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="prop" />
  </properties>
  <image width="448" height="784" source="cellar/burrow/library-paper.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="spin" />
   <property name="sound" value="bell" />
  </properties>
  <image width="80" height="80" source="cellar/burrow/library-plaque.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="prop" />
  </properties>
  <image width="448" height="784" source="cellar/burrow/vault-paper.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="spin" />
   <property name="sound" value="bell" />
  </properties>
  <image width="80" height="80" source="cellar/burrow/vault-plaque.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="prop" />
  </properties>
  <image width="448" height="784" source="cellar/burrow/bedroom-paper.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="spin" />
   <property name="sound" value="bell" />
  </properties>
  <image width="80" height="80" source="cellar/burrow/bedroom-plaque.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="prop" />
  </properties>
  <image width="448" height="784" source="cellar/burrow/garden-paper.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="spin" />
   <property name="sound" value="bell" />
  </properties>
  <image width="80" height="80" source="cellar/burrow/garden-plaque.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="prop" />
  </properties>
  <image width="448" height="784" source="cellar/burrow/party-paper.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="spin" />
   <property name="sound" value="bell" />
  </properties>
  <image width="80" height="80" source="cellar/burrow/party-plaque.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="poke_when" value="near" />
   <property name="throws" value="hearts" />
  </properties>
  <image width="130" height="150" source="cellar/burrow/aunt.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="poke_when" value="near" />
   <property name="throws" value="hearts" />
  </properties>
  <image width="130" height="150" source="cellar/burrow/uncle.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="poke_when" value="near" />
   <property name="throws" value="hearts" />
  </properties>
  <image width="130" height="150" source="cellar/burrow/cousin.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="purr" />
   <property name="throws" value="hearts" />
  </properties>
  <image width="250" height="260" source="cellar/burrow/armchair.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="puff" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="344" height="320" source="cellar/burrow/hearth.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="clink" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="320" height="310" source="cellar/burrow/dresser.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="rustle" />
   <property name="throws" value="dust" />
  </properties>
  <image width="340" height="380" source="cellar/burrow/bookcase.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="purr" />
   <property name="throws" value="hearts" />
  </properties>
  <image width="330" height="230" source="cellar/burrow/cot.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="toot" />
   <property name="throws" value="notes" />
  </properties>
  <image width="354" height="400" source="cellar/burrow/organ.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="rattle" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="404" height="240" source="cellar/burrow/hoard.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="pop" />
   <property name="throws" value="confetti" />
  </properties>
  <image width="384" height="400" source="cellar/burrow/cake.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="drip" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="270" height="210" source="cellar/burrow/tub.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="pivot" value="top" />
  </properties>
  <image width="150" height="220" source="cellar/burrow/portrait.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="rustle" />
  </properties>
  <image width="560" height="150" source="cellar/burrow/party-flags.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
   <property name="throws" value="crumbs" />
  </properties>
  <image width="110" height="260" source="cellar/burrow/carrot-root.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="middle" />
  </properties>
  <image width="420" height="560" source="cellar/burrow/turnip.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="70" height="84" source="cellar/burrow/acorn.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="70" height="70" source="cellar/burrow/lost-button.png" />
 </tile>
</tileset>
