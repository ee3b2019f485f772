<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="168" tileheight="224" tilecount="119" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <properties>
  <property name="stand-in" type="bool" value="true" />
 </properties>
 <tile id="0" type="start">
  <image width="72" height="168" source="things/start.png" />
 </tile>
 <tile id="1" type="goal">
  <image width="112" height="168" source="things/goal.png" />
 </tile>
 <tile id="2" type="checkpoint">
  <image width="56" height="168" source="things/checkpoint.png" />
 </tile>
 <tile id="3" type="gem">
  <image width="48" height="48" source="things/gem.png" />
 </tile>
 <tile id="4" type="star">
  <image width="72" height="72" source="things/star.png" />
 </tile>
 <tile id="5" type="spikes">
  <image width="56" height="56" source="things/spikes.png" />
 </tile>
 <tile id="6" type="saw">
  <image width="112" height="112" source="things/saw.png" />
 </tile>
 <tile id="7" type="walker">
  <image width="96" height="72" source="things/walker.png" />
 </tile>
 <tile id="8" type="flyer">
  <image width="88" height="72" source="things/flyer.png" />
 </tile>
 <tile id="9" type="hopper">
  <image width="80" height="80" source="things/hopper.png" />
 </tile>
 <tile id="10" type="spiky">
  <image width="96" height="80" source="things/spiky.png" />
 </tile>
 <tile id="11" type="spring">
  <image width="84" height="40" source="things/spring.png" />
 </tile>
 <tile id="12" type="mover">
  <image width="168" height="28" source="things/mover.png" />
 </tile>
 <tile id="13" type="parcel">
  <image width="112" height="84" source="things/parcel.png" />
 </tile>
 <tile id="14" type="ring">
  <image width="64" height="64" source="things/ring.png" />
 </tile>
 <tile id="15" type="crumble">
  <image width="56" height="56" source="things/crumble.png" />
 </tile>
 <tile id="16" type="conveyor">
  <image width="168" height="56" source="things/conveyor.png" />
 </tile>
 <tile id="17" type="fan">
  <image width="112" height="56" source="things/fan.png" />
 </tile>
 <tile id="18" type="fan">
  <properties>
   <property name="direction" propertytype="Direction" value="left" />
  </properties>
  <image width="56" height="112" source="things/fan-left.png" />
 </tile>
 <tile id="19" type="fan">
  <properties>
   <property name="direction" propertytype="Direction" value="right" />
  </properties>
  <image width="56" height="112" source="things/fan-right.png" />
 </tile>
 <tile id="20" type="key">
  <properties>
   <property name="lock" propertytype="Lock" value="gold" />
  </properties>
  <image width="64" height="64" source="things/key-gold.png" />
 </tile>
 <tile id="21" type="key">
  <properties>
   <property name="lock" propertytype="Lock" value="silver" />
  </properties>
  <image width="64" height="64" source="things/key-silver.png" />
 </tile>
 <tile id="22" type="key">
  <properties>
   <property name="lock" propertytype="Lock" value="copper" />
  </properties>
  <image width="64" height="64" source="things/key-copper.png" />
 </tile>
 <tile id="23" type="door">
  <properties>
   <property name="lock" propertytype="Lock" value="gold" />
  </properties>
  <image width="56" height="224" source="things/door-gold.png" />
 </tile>
 <tile id="24" type="door">
  <properties>
   <property name="lock" propertytype="Lock" value="silver" />
  </properties>
  <image width="56" height="224" source="things/door-silver.png" />
 </tile>
 <tile id="25" type="door">
  <properties>
   <property name="lock" propertytype="Lock" value="copper" />
  </properties>
  <image width="56" height="224" source="things/door-copper.png" />
 </tile>
 <tile id="26" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="right" />
  </properties>
  <image width="112" height="140" source="things/sign-right.png" />
 </tile>
 <tile id="27" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="left" />
  </properties>
  <image width="112" height="140" source="things/sign-left.png" />
 </tile>
 <tile id="28" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="up" />
  </properties>
  <image width="112" height="140" source="things/sign-up.png" />
 </tile>
 <tile id="29" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="down" />
  </properties>
  <image width="112" height="140" source="things/sign-down.png" />
 </tile>
 <tile id="30" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="jump" />
  </properties>
  <image width="112" height="140" source="things/sign-jump.png" />
 </tile>
 <tile id="31" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="hold-jump" />
  </properties>
  <image width="112" height="140" source="things/sign-hold-jump.png" />
 </tile>
 <tile id="32" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="grab" />
  </properties>
  <image width="112" height="140" source="things/sign-grab.png" />
 </tile>
 <tile id="33" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="drop" />
  </properties>
  <image width="112" height="140" source="things/sign-drop.png" />
 </tile>
 <tile id="34" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="stomp" />
  </properties>
  <image width="112" height="140" source="things/sign-stomp.png" />
 </tile>
 <tile id="35" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="danger" />
  </properties>
  <image width="112" height="140" source="things/sign-danger.png" />
 </tile>
 <tile id="36" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="star" />
  </properties>
  <image width="112" height="140" source="things/sign-star.png" />
 </tile>
 <tile id="37" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="key" />
  </properties>
  <image width="112" height="140" source="things/sign-key.png" />
 </tile>
 <tile id="38" type="spring">
  <properties>
   <property name="direction" propertytype="Aim" value="left" />
  </properties>
  <image width="40" height="84" source="things/spring-left.png" />
 </tile>
 <tile id="39" type="spring">
  <properties>
   <property name="direction" propertytype="Aim" value="right" />
  </properties>
  <image width="40" height="84" source="things/spring-right.png" />
 </tile>
 <tile id="40" type="spring">
  <properties>
   <property name="direction" propertytype="Aim" value="down" />
  </properties>
  <image width="84" height="40" source="things/spring-down.png" />
 </tile>
 <tile id="41" type="spring">
  <properties>
   <property name="direction" propertytype="Aim" value="up-left" />
  </properties>
  <image width="84" height="40" source="things/spring-up-left.png" />
 </tile>
 <tile id="42" type="spring">
  <properties>
   <property name="direction" propertytype="Aim" value="up-right" />
  </properties>
  <image width="84" height="40" source="things/spring-up-right.png" />
 </tile>
 <tile id="43" type="fan">
  <properties>
   <property name="direction" propertytype="Direction" value="down" />
  </properties>
  <image width="112" height="56" source="things/fan-down.png" />
 </tile>
 <tile id="44" type="ice">
  <image width="168" height="56" source="things/ice.png" />
 </tile>
 <tile id="45" type="ladder">
  <image width="56" height="224" source="things/ladder.png" />
 </tile>
 <tile id="46" type="water">
  <image width="168" height="168" source="things/water.png" />
 </tile>
 <tile id="47" type="switch">
  <properties>
   <property name="channel" propertytype="Channel" value="red" />
  </properties>
  <image width="80" height="56" source="things/switch-red.png" />
 </tile>
 <tile id="48" type="switch">
  <properties>
   <property name="channel" propertytype="Channel" value="blue" />
  </properties>
  <image width="80" height="56" source="things/switch-blue.png" />
 </tile>
 <tile id="49" type="switch">
  <properties>
   <property name="channel" propertytype="Channel" value="green" />
  </properties>
  <image width="80" height="56" source="things/switch-green.png" />
 </tile>
 <tile id="50" type="switch">
  <properties>
   <property name="channel" propertytype="Channel" value="yellow" />
  </properties>
  <image width="80" height="56" source="things/switch-yellow.png" />
 </tile>
 <tile id="51" type="gate">
  <properties>
   <property name="channel" propertytype="Channel" value="red" />
  </properties>
  <image width="56" height="224" source="things/gate-red.png" />
 </tile>
 <tile id="52" type="gate">
  <properties>
   <property name="channel" propertytype="Channel" value="blue" />
  </properties>
  <image width="56" height="224" source="things/gate-blue.png" />
 </tile>
 <tile id="53" type="gate">
  <properties>
   <property name="channel" propertytype="Channel" value="green" />
  </properties>
  <image width="56" height="224" source="things/gate-green.png" />
 </tile>
 <tile id="54" type="gate">
  <properties>
   <property name="channel" propertytype="Channel" value="yellow" />
  </properties>
  <image width="56" height="224" source="things/gate-yellow.png" />
 </tile>
 <tile id="55" type="crate">
  <image width="112" height="112" source="things/crate.png" />
 </tile>
 <tile id="56" type="brick">
  <image width="56" height="56" source="things/brick.png" />
 </tile>
 <tile id="57" type="launcher">
  <properties>
   <property name="direction" propertytype="Firing" value="left" />
  </properties>
  <image width="84" height="84" source="things/launcher-left.png" />
 </tile>
 <tile id="58" type="launcher">
  <properties>
   <property name="direction" propertytype="Firing" value="right" />
  </properties>
  <image width="84" height="84" source="things/launcher-right.png" />
 </tile>
 <tile id="59" type="launcher">
  <properties>
   <property name="direction" propertytype="Firing" value="up" />
  </properties>
  <image width="84" height="84" source="things/launcher-up.png" />
 </tile>
 <tile id="60" type="launcher">
  <properties>
   <property name="direction" propertytype="Firing" value="down" />
  </properties>
  <image width="84" height="84" source="things/launcher-down.png" />
 </tile>
 <tile id="61" type="warp">
  <image width="112" height="196" source="things/warp.png" />
 </tile>
 <tile id="62" type="zone">
  <image width="168" height="168" source="things/zone.png" />
 </tile>
 <tile id="63" type="kit">
  <properties>
   <property name="kind" propertytype="Kind" value="magnets" />
  </properties>
  <image width="72" height="140" source="things/kit-magnets.png" />
 </tile>
 <tile id="64" type="kit">
  <properties>
   <property name="kind" propertytype="Kind" value="propeller" />
  </properties>
  <image width="72" height="140" source="things/kit-propeller.png" />
 </tile>
 <tile id="65" type="kit">
  <properties>
   <property name="kind" propertytype="Kind" value="winder" />
  </properties>
  <image width="72" height="140" source="things/kit-winder.png" />
 </tile>
 <tile id="66" type="charger">
  <image width="96" height="80" source="things/charger.png" />
 </tile>
 <tile id="67" type="snail">
  <image width="88" height="72" source="things/snail.png" />
 </tile>
 <tile id="68" type="spider">
  <image width="80" height="72" source="things/spider.png" />
 </tile>
 <tile id="69" type="fish">
  <image width="96" height="56" source="things/fish.png" />
 </tile>
 <tile id="70" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="slope" />
  </properties>
  <image width="112" height="140" source="things/sign-slope.png" />
 </tile>
 <tile id="71" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="ice" />
  </properties>
  <image width="112" height="140" source="things/sign-ice.png" />
 </tile>
 <tile id="72" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="climb" />
  </properties>
  <image width="112" height="140" source="things/sign-climb.png" />
 </tile>
 <tile id="73" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="swim" />
  </properties>
  <image width="112" height="140" source="things/sign-swim.png" />
 </tile>
 <tile id="74" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="dive" />
  </properties>
  <image width="112" height="140" source="things/sign-dive.png" />
 </tile>
 <tile id="75" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="push" />
  </properties>
  <image width="112" height="140" source="things/sign-push.png" />
 </tile>
 <tile id="76" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="recall" />
  </properties>
  <image width="112" height="140" source="things/sign-recall.png" />
 </tile>
 <tile id="77" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="switch" />
  </properties>
  <image width="112" height="140" source="things/sign-switch.png" />
 </tile>
 <tile id="78" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="plate" />
  </properties>
  <image width="112" height="140" source="things/sign-plate.png" />
 </tile>
 <tile id="79" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="break" />
  </properties>
  <image width="112" height="140" source="things/sign-break.png" />
 </tile>
 <tile id="80" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="warp" />
  </properties>
  <image width="112" height="140" source="things/sign-warp.png" />
 </tile>
 <tile id="81" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="cork" />
  </properties>
  <image width="112" height="140" source="things/sign-cork.png" />
 </tile>
 <tile id="82" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="wall-jump" />
  </properties>
  <image width="112" height="140" source="things/sign-wall-jump.png" />
 </tile>
 <tile id="83" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="glide" />
  </properties>
  <image width="112" height="140" source="things/sign-glide.png" />
 </tile>
 <tile id="84" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="dash" />
  </properties>
  <image width="112" height="140" source="things/sign-dash.png" />
 </tile>
 <tile id="85" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="dodge" />
  </properties>
  <image width="112" height="140" source="things/sign-dodge.png" />
 </tile>
 <tile id="86" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="kick" />
  </properties>
  <image width="112" height="140" source="things/sign-kick.png" />
 </tile>
 <tile id="87" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="wait" />
  </properties>
  <image width="112" height="140" source="things/sign-wait.png" />
 </tile>
 <tile id="88" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="shark" />
  </properties>
  <image width="112" height="140" source="things/sign-shark.png" />
 </tile>
 <tile id="89" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="spring" />
  </properties>
  <image width="112" height="140" source="things/sign-spring.png" />
 </tile>
 <tile id="90" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="ride" />
  </properties>
  <image width="112" height="140" source="things/sign-ride.png" />
 </tile>
 <tile id="91" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="machine" />
  </properties>
  <image width="112" height="140" source="things/sign-machine.png" />
 </tile>
 <tile id="92" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="fan" />
  </properties>
  <image width="112" height="140" source="things/sign-fan.png" />
 </tile>
 <tile id="93" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="current" />
  </properties>
  <image width="112" height="140" source="things/sign-current.png" />
 </tile>
 <tile id="94" type="sign">
  <properties>
   <property name="picture" propertytype="Picture" value="blink" />
  </properties>
  <image width="112" height="140" source="things/sign-blink.png" />
 </tile>
 <tile id="95" type="boss_jack">
  <properties>
   <property name="channel" propertytype="Channel" value="red" />
  </properties>
  <image width="280" height="420" source="things/boss_jack-red.png" />
 </tile>
 <tile id="96" type="boss_jack">
  <properties>
   <property name="channel" propertytype="Channel" value="blue" />
  </properties>
  <image width="280" height="420" source="things/boss_jack-blue.png" />
 </tile>
 <tile id="97" type="boss_jack">
  <properties>
   <property name="channel" propertytype="Channel" value="green" />
  </properties>
  <image width="280" height="420" source="things/boss_jack-green.png" />
 </tile>
 <tile id="98" type="boss_jack">
  <properties>
   <property name="channel" propertytype="Channel" value="yellow" />
  </properties>
  <image width="280" height="420" source="things/boss_jack-yellow.png" />
 </tile>
 <tile id="99" type="boss_bin">
  <properties>
   <property name="channel" propertytype="Channel" value="red" />
  </properties>
  <image width="252" height="336" source="things/boss_bin-red.png" />
 </tile>
 <tile id="100" type="boss_bin">
  <properties>
   <property name="channel" propertytype="Channel" value="blue" />
  </properties>
  <image width="252" height="336" source="things/boss_bin-blue.png" />
 </tile>
 <tile id="101" type="boss_bin">
  <properties>
   <property name="channel" propertytype="Channel" value="green" />
  </properties>
  <image width="252" height="336" source="things/boss_bin-green.png" />
 </tile>
 <tile id="102" type="boss_bin">
  <properties>
   <property name="channel" propertytype="Channel" value="yellow" />
  </properties>
  <image width="252" height="336" source="things/boss_bin-yellow.png" />
 </tile>
 <tile id="103" type="boss_octopus">
  <properties>
   <property name="channel" propertytype="Channel" value="red" />
  </properties>
  <image width="336" height="308" source="things/boss_octopus-red.png" />
 </tile>
 <tile id="104" type="boss_octopus">
  <properties>
   <property name="channel" propertytype="Channel" value="blue" />
  </properties>
  <image width="336" height="308" source="things/boss_octopus-blue.png" />
 </tile>
 <tile id="105" type="boss_octopus">
  <properties>
   <property name="channel" propertytype="Channel" value="green" />
  </properties>
  <image width="336" height="308" source="things/boss_octopus-green.png" />
 </tile>
 <tile id="106" type="boss_octopus">
  <properties>
   <property name="channel" propertytype="Channel" value="yellow" />
  </properties>
  <image width="336" height="308" source="things/boss_octopus-yellow.png" />
 </tile>
 <tile id="107" type="boss_boiler">
  <properties>
   <property name="channel" propertytype="Channel" value="red" />
  </properties>
  <image width="308" height="448" source="things/boss_boiler-red.png" />
 </tile>
 <tile id="108" type="boss_boiler">
  <properties>
   <property name="channel" propertytype="Channel" value="blue" />
  </properties>
  <image width="308" height="448" source="things/boss_boiler-blue.png" />
 </tile>
 <tile id="109" type="boss_boiler">
  <properties>
   <property name="channel" propertytype="Channel" value="green" />
  </properties>
  <image width="308" height="448" source="things/boss_boiler-green.png" />
 </tile>
 <tile id="110" type="boss_boiler">
  <properties>
   <property name="channel" propertytype="Channel" value="yellow" />
  </properties>
  <image width="308" height="448" source="things/boss_boiler-yellow.png" />
 </tile>
 <tile id="111" type="boss_flytrap">
  <properties>
   <property name="channel" propertytype="Channel" value="red" />
  </properties>
  <image width="308" height="504" source="things/boss_flytrap-red.png" />
 </tile>
 <tile id="112" type="boss_flytrap">
  <properties>
   <property name="channel" propertytype="Channel" value="blue" />
  </properties>
  <image width="308" height="504" source="things/boss_flytrap-blue.png" />
 </tile>
 <tile id="113" type="boss_flytrap">
  <properties>
   <property name="channel" propertytype="Channel" value="green" />
  </properties>
  <image width="308" height="504" source="things/boss_flytrap-green.png" />
 </tile>
 <tile id="114" type="boss_flytrap">
  <properties>
   <property name="channel" propertytype="Channel" value="yellow" />
  </properties>
  <image width="308" height="504" source="things/boss_flytrap-yellow.png" />
 </tile>
 <tile id="115" type="boss_magpie">
  <properties>
   <property name="channel" propertytype="Channel" value="red" />
  </properties>
  <image width="280" height="252" source="things/boss_magpie-red.png" />
 </tile>
 <tile id="116" type="boss_magpie">
  <properties>
   <property name="channel" propertytype="Channel" value="blue" />
  </properties>
  <image width="280" height="252" source="things/boss_magpie-blue.png" />
 </tile>
 <tile id="117" type="boss_magpie">
  <properties>
   <property name="channel" propertytype="Channel" value="green" />
  </properties>
  <image width="280" height="252" source="things/boss_magpie-green.png" />
 </tile>
 <tile id="118" type="boss_magpie">
  <properties>
   <property name="channel" propertytype="Channel" value="yellow" />
  </properties>
  <image width="280" height="252" source="things/boss_magpie-yellow.png" />
 </tile>
</tileset>
