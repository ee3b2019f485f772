<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="cellar-colliery-slopes" tilewidth="56" tileheight="56" tilecount="168" columns="12">
 <image source="cellar/colliery/slopes.png" width="672" height="784" />
 <tile id="0" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,56 56,0 56,56" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 56,56 0,56" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,56 56,28 56,56" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,28 56,0 56,56 0,56" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 56,28 56,56 0,56" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,28 56,56 0,56" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,56 56,37 56,56" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,37 56,19 56,56 0,56" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,19 56,0 56,56 0,56" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 56,19 56,56 0,56" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,19 56,37 56,56 0,56" />
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,37 56,56 0,56" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="solid" />
 <tile id="13" type="solid" />
 <tile id="14" type="solid" />
 <tile id="15" type="solid" />
 <tile id="16" type="solid" />
 <tile id="17" type="solid" />
 <tile id="18" type="solid" />
 <tile id="19" type="solid" />
 <tile id="20" type="solid" />
 <tile id="21" type="solid" />
 <tile id="22" type="solid" />
 <tile id="23" type="solid" />
 <tile id="24" type="solid" />
 <tile id="25" type="solid" />
 <tile id="26" type="solid" />
 <tile id="27" type="solid" />
 <tile id="28" type="solid" />
 <tile id="29" type="solid" />
 <tile id="30" type="solid" />
 <tile id="31" type="solid" />
 <tile id="32" type="solid" />
 <tile id="33" type="solid" />
 <tile id="34" type="solid" />
 <tile id="35" type="solid" />
 <tile id="36" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 56,56 56,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="37" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,56 56,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="38" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 56,28 56,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="39" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,28 56,56 56,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="40" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,56 56,28 56,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="41" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,28 56,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="42" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 56,19 56,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="43" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,19 56,37 56,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="44" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,37 56,56 56,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="45" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,56 56,37 56,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="46" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,37 56,19 56,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="47" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,19 56,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="48" type="solid" />
 <tile id="49" type="solid" />
 <tile id="50" type="solid" />
 <tile id="51" type="solid" />
 <tile id="52" type="solid" />
 <tile id="53" type="solid" />
 <tile id="54" type="solid" />
 <tile id="55" type="solid" />
 <tile id="56" type="solid" />
 <tile id="57" type="solid" />
 <tile id="58" type="solid" />
 <tile id="59" type="solid" />
 <tile id="60" type="solid" />
 <tile id="61" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,56 56,0 56,56" />
   </object>
  </objectgroup>
 </tile>
 <tile id="62" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,56 56,0 56,56" />
   </object>
  </objectgroup>
 </tile>
 <tile id="63" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,56 56,0 56,56" />
   </object>
  </objectgroup>
 </tile>
 <tile id="64" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,56 56,0 56,56" />
   </object>
  </objectgroup>
 </tile>
 <tile id="65" type="solid" />
 <tile id="66" type="solid" />
 <tile id="67" type="solid" />
 <tile id="68" type="solid" />
 <tile id="69" type="solid" />
 <tile id="70" type="solid" />
 <tile id="71" type="solid" />
 <tile id="72" type="solid" />
 <tile id="73" type="solid" />
 <tile id="74" type="solid" />
 <tile id="75" type="solid" />
 <tile id="76" type="solid" />
 <tile id="77" type="solid" />
 <tile id="78" type="solid" />
 <tile id="79" type="solid" />
 <tile id="80" type="solid" />
 <tile id="81" type="solid" />
 <tile id="82" type="solid" />
 <tile id="83" type="solid" />
 <tile id="84" type="solid" />
 <tile id="85" type="solid" />
 <tile id="86" type="solid" />
 <tile id="87" type="solid" />
 <tile id="88" type="solid" />
 <tile id="89" type="solid" />
 <tile id="90" type="solid" />
 <tile id="91" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 56,56 0,56" />
   </object>
  </objectgroup>
 </tile>
 <tile id="92" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 56,56 0,56" />
   </object>
  </objectgroup>
 </tile>
 <tile id="93" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 56,56 0,56" />
   </object>
  </objectgroup>
 </tile>
 <tile id="94" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 56,56 0,56" />
   </object>
  </objectgroup>
 </tile>
 <tile id="95" type="solid" />
 <tile id="96" type="solid" />
 <tile id="97" type="solid" />
 <tile id="98" type="solid" />
 <tile id="99" type="solid" />
 <tile id="100" type="solid" />
 <tile id="101" type="solid" />
 <tile id="102" type="solid" />
 <tile id="103" type="solid" />
 <tile id="104" type="solid" />
 <tile id="105" type="solid" />
 <tile id="106" type="solid" />
 <tile id="107" type="solid" />
 <tile id="108" type="solid" />
 <tile id="109" type="solid" />
 <tile id="110" type="solid" />
 <tile id="111" type="solid" />
 <tile id="112" type="solid" />
 <tile id="113" type="solid" />
 <tile id="114" type="solid" />
 <tile id="115" type="solid" />
 <tile id="116" type="solid" />
 <tile id="117" type="solid" />
 <tile id="118" type="solid" />
 <tile id="119" type="solid" />
 <tile id="120" type="solid" />
 <tile id="121" type="solid" />
 <tile id="122" type="solid" />
 <tile id="123" type="solid" />
 <tile id="124" type="solid" />
 <tile id="125" type="solid" />
 <tile id="126" type="solid" />
 <tile id="127" type="solid" />
 <tile id="128" type="solid" />
 <tile id="129" type="solid" />
 <tile id="130" type="solid" />
 <tile id="131" type="solid" />
 <tile id="132" type="solid" />
 <tile id="133" type="solid" />
 <tile id="134" type="solid" />
 <tile id="135" type="solid" />
 <tile id="136" type="solid" />
 <tile id="137" type="solid" />
 <tile id="138" type="solid" />
 <tile id="139" type="solid" />
 <tile id="140" type="solid" />
 <tile id="141" type="solid" />
 <tile id="142" type="solid" />
 <tile id="143" type="solid" />
 <tile id="144" type="solid" />
 <tile id="145" type="solid" />
 <tile id="146" type="solid" />
 <tile id="147" type="solid" />
 <tile id="148" type="solid" />
 <tile id="149" type="solid" />
 <tile id="150" type="solid" />
 <tile id="151" type="solid" />
 <tile id="152" type="solid" />
 <tile id="153" type="solid" />
 <tile id="154" type="solid" />
 <tile id="155" type="solid" />
 <tile id="156" type="solid" />
 <tile id="157" type="solid" />
 <tile id="158" type="solid" />
 <tile id="159" type="solid" />
 <tile id="160" type="solid" />
 <tile id="161" type="solid" />
 <tile id="162" type="solid" />
 <wangsets>
  <wangset name="Hills" type="mixed" tile="-1">
   <wangcolor name="Hills" color="#ffe08c" tile="-1" probability="1" />
   <wangtile tileid="49" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="50" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="51" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="52" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="53" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="54" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="55" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="56" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="57" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="58" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="59" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="60" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="61" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="62" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="63" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="64" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="65" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="66" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="67" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="68" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="69" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="70" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="71" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="72" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="73" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="74" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="75" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="76" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="77" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="78" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="79" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="80" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="81" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="82" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="83" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="84" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="85" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="86" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="87" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="88" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="89" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="90" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="91" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="92" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="93" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="94" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="95" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="96" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="97" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="98" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="99" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="100" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="101" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="102" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="103" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="104" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="105" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="106" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="107" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="108" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="109" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="110" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="111" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="112" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="113" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="114" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="115" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="116" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="117" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="118" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="119" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="120" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="121" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="122" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="123" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="124" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="125" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="126" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="127" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="128" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="129" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="130" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="131" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="132" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="133" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="134" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="135" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="136" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="137" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="138" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="139" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="140" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="141" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="142" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="143" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="144" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="145" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="146" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="147" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="148" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="149" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="150" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="151" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="152" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="153" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="154" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="155" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="156" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="157" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="158" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="159" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="160" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="161" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="162" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
