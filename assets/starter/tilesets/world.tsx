<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="world" tilewidth="16" tileheight="16" tilecount="176" columns="16">
 <image source="world.png" width="256" height="176"/>
 <tile id="0">
  <properties>
   <property name="label" value="path_nw"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="label" value="path_n"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="label" value="path_ne"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="label" value="path_inner_nw"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="label" value="path_inner_ne"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="label" value="water_nw"/>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="5" duration="300"/>
   <frame tileid="120" duration="300"/>
   <frame tileid="121" duration="300"/>
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="label" value="water_n"/>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="6" duration="300"/>
   <frame tileid="122" duration="300"/>
   <frame tileid="123" duration="300"/>
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="label" value="water_ne"/>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="7" duration="300"/>
   <frame tileid="124" duration="300"/>
   <frame tileid="125" duration="300"/>
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="label" value="water_inner_nw"/>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="8" duration="300"/>
   <frame tileid="138" duration="300"/>
   <frame tileid="139" duration="300"/>
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="label" value="water_inner_ne"/>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="9" duration="300"/>
   <frame tileid="140" duration="300"/>
   <frame tileid="141" duration="300"/>
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="label" value="shallow_nw"/>
   <property name="terrain" value="shallow_water"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="label" value="shallow_n"/>
   <property name="terrain" value="shallow_water"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="label" value="shallow_ne"/>
   <property name="terrain" value="shallow_water"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="label" value="shallow_inner_nw"/>
   <property name="terrain" value="shallow_water"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="label" value="shallow_inner_ne"/>
   <property name="terrain" value="shallow_water"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="label" value="grass"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="label" value="path_w"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="label" value="path"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="label" value="path_e"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="label" value="path_inner_sw"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="label" value="path_inner_se"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="label" value="water_w"/>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="21" duration="300"/>
   <frame tileid="126" duration="300"/>
   <frame tileid="127" duration="300"/>
  </animation>
 </tile>
 <tile id="22">
  <properties>
   <property name="label" value="water"/>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="22" duration="300"/>
   <frame tileid="128" duration="300"/>
   <frame tileid="129" duration="300"/>
  </animation>
 </tile>
 <tile id="23">
  <properties>
   <property name="label" value="water_e"/>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="23" duration="300"/>
   <frame tileid="130" duration="300"/>
   <frame tileid="131" duration="300"/>
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="label" value="water_inner_sw"/>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="24" duration="300"/>
   <frame tileid="142" duration="300"/>
   <frame tileid="143" duration="300"/>
  </animation>
 </tile>
 <tile id="25">
  <properties>
   <property name="label" value="water_inner_se"/>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="25" duration="300"/>
   <frame tileid="144" duration="300"/>
   <frame tileid="145" duration="300"/>
  </animation>
 </tile>
 <tile id="26">
  <properties>
   <property name="label" value="shallow_w"/>
   <property name="terrain" value="shallow_water"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="label" value="shallow"/>
   <property name="terrain" value="shallow_water"/>
  </properties>
  <animation>
   <frame tileid="27" duration="300"/>
   <frame tileid="146" duration="300"/>
   <frame tileid="147" duration="300"/>
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="label" value="shallow_e"/>
   <property name="terrain" value="shallow_water"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="label" value="shallow_inner_sw"/>
   <property name="terrain" value="shallow_water"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="label" value="shallow_inner_se"/>
   <property name="terrain" value="shallow_water"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="label" value="grass_2"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="label" value="path_sw"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="label" value="path_s"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="label" value="path_se"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="label" value="flowers"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="label" value="flowers_2"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="label" value="water_sw"/>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="37" duration="300"/>
   <frame tileid="132" duration="300"/>
   <frame tileid="133" duration="300"/>
  </animation>
 </tile>
 <tile id="38">
  <properties>
   <property name="label" value="water_s"/>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="38" duration="300"/>
   <frame tileid="134" duration="300"/>
   <frame tileid="135" duration="300"/>
  </animation>
 </tile>
 <tile id="39">
  <properties>
   <property name="label" value="water_se"/>
   <property name="terrain" value="deep_water"/>
  </properties>
  <animation>
   <frame tileid="39" duration="300"/>
   <frame tileid="136" duration="300"/>
   <frame tileid="137" duration="300"/>
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="label" value="tulips"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="label" value="tall_grass"/>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="label" value="shallow_sw"/>
   <property name="terrain" value="shallow_water"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="label" value="shallow_s"/>
   <property name="terrain" value="shallow_water"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="label" value="shallow_se"/>
   <property name="terrain" value="shallow_water"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="label" value="mud"/>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="label" value="planks"/>
   <property name="terrain" value="ground"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="label" value="grass_3"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="label" value="cliff_top_nw"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="label" value="cliff_top_n"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="label" value="cliff_top_ne"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="label" value="cliff_top_inner_nw"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="label" value="cliff_top_inner_ne"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="label" value="bridge_ew_n"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="label" value="bridge_ns_w"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="label" value="bridge_ns"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="label" value="bridge_ns_e"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="label" value="roof_nw"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="label" value="roof_n"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="label" value="roof_ne"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="label" value="fence_w"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="label" value="fence"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="label" value="fence_e"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="label" value="fence_ns"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="label" value="cliff_top_w"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="label" value="cliff_top"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="label" value="cliff_top_e"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="label" value="cliff_top_inner_sw"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="label" value="cliff_top_inner_se"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="label" value="bridge_ew"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="label" value="bridge_post"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="10" width="8" height="6"/>
  </objectgroup>
 </tile>
 <tile id="71">
  <properties>
   <property name="label" value="tree_nw"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="label" value="tree_ne"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="label" value="roof_w"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="label" value="roof"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="label" value="roof_e"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="label" value="hedge"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="label" value="hedge_ns"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="label" value="stone_wall"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="label" value="stone_wall_ivy"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="label" value="cliff_top_sw"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="label" value="cliff_top_s"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="label" value="cliff_top_se"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="label" value="stairs_north"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="label" value="stairs_east"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="label" value="bridge_ew_s"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="label" value="stone_wall_doorway"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="label" value="tree_sw"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="11" y="8" width="5" height="8"/>
  </objectgroup>
 </tile>
 <tile id="88">
  <properties>
   <property name="label" value="tree_se"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="5" height="8"/>
  </objectgroup>
 </tile>
 <tile id="89">
  <properties>
   <property name="label" value="roof_sw"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="label" value="roof_s"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="label" value="roof_se"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="label" value="floor"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="label" value="floor_2"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="label" value="wall_top"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="label" value="wall_face"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="label" value="cliff_face_w"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="label" value="cliff_face"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="label" value="cliff_face_e"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="label" value="cave_mouth"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="label" value="ledge_down"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="label" value="ledge_left"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="label" value="ledge_right"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="label" value="doorway"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="label" value="hole"/>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="label" value="hole_n"/>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="label" value="lava"/>
   <property name="terrain" value="lava"/>
  </properties>
  <animation>
   <frame tileid="106" duration="250"/>
   <frame tileid="148" duration="250"/>
   <frame tileid="149" duration="250"/>
   <frame tileid="150" duration="250"/>
  </animation>
 </tile>
 <tile id="107">
  <properties>
   <property name="label" value="ice"/>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="label" value="spikes"/>
   <property name="terrain" value="spikes"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="label" value="path_2"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="label" value="mushrooms"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="label" value="lily_pad"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="label" value="conveyor_up"/>
   <property name="terrain" value="conveyor_up"/>
  </properties>
  <animation>
   <frame tileid="112" duration="67"/>
   <frame tileid="151" duration="67"/>
   <frame tileid="152" duration="67"/>
   <frame tileid="153" duration="67"/>
  </animation>
 </tile>
 <tile id="113">
  <properties>
   <property name="label" value="conveyor_right"/>
   <property name="terrain" value="conveyor_right"/>
  </properties>
  <animation>
   <frame tileid="113" duration="67"/>
   <frame tileid="154" duration="67"/>
   <frame tileid="155" duration="67"/>
   <frame tileid="156" duration="67"/>
  </animation>
 </tile>
 <tile id="114">
  <properties>
   <property name="label" value="conveyor_down"/>
   <property name="terrain" value="conveyor_down"/>
  </properties>
  <animation>
   <frame tileid="114" duration="67"/>
   <frame tileid="157" duration="67"/>
   <frame tileid="158" duration="67"/>
   <frame tileid="159" duration="67"/>
  </animation>
 </tile>
 <tile id="115">
  <properties>
   <property name="label" value="conveyor_left"/>
   <property name="terrain" value="conveyor_left"/>
  </properties>
  <animation>
   <frame tileid="115" duration="67"/>
   <frame tileid="160" duration="67"/>
   <frame tileid="161" duration="67"/>
   <frame tileid="162" duration="67"/>
  </animation>
 </tile>
 <tile id="116">
  <properties>
   <property name="label" value="one_way_up"/>
   <property name="terrain" value="one_way_up"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="label" value="one_way_right"/>
   <property name="terrain" value="one_way_right"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="label" value="one_way_down"/>
   <property name="terrain" value="one_way_down"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="label" value="one_way_left"/>
   <property name="terrain" value="one_way_left"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="label" value="water_nw_frame_2"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="label" value="water_nw_frame_3"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="label" value="water_n_frame_2"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="label" value="water_n_frame_3"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="label" value="water_ne_frame_2"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="label" value="water_ne_frame_3"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="label" value="water_w_frame_2"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="label" value="water_w_frame_3"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="label" value="water_frame_2"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="label" value="water_frame_3"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="label" value="water_e_frame_2"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="label" value="water_e_frame_3"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="label" value="water_sw_frame_2"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="label" value="water_sw_frame_3"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="label" value="water_s_frame_2"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="label" value="water_s_frame_3"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="label" value="water_se_frame_2"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="label" value="water_se_frame_3"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="label" value="water_inner_nw_frame_2"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="label" value="water_inner_nw_frame_3"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="label" value="water_inner_ne_frame_2"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="label" value="water_inner_ne_frame_3"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="label" value="water_inner_sw_frame_2"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="label" value="water_inner_sw_frame_3"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="label" value="water_inner_se_frame_2"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="label" value="water_inner_se_frame_3"/>
   <property name="terrain" value="deep_water"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="label" value="shallow_frame_2"/>
   <property name="terrain" value="shallow_water"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="label" value="shallow_frame_3"/>
   <property name="terrain" value="shallow_water"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="label" value="lava_frame_2"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="label" value="lava_frame_3"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="label" value="lava_frame_4"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="label" value="conveyor_up_frame_2"/>
   <property name="terrain" value="conveyor_up"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="label" value="conveyor_up_frame_3"/>
   <property name="terrain" value="conveyor_up"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="label" value="conveyor_up_frame_4"/>
   <property name="terrain" value="conveyor_up"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="label" value="conveyor_right_frame_2"/>
   <property name="terrain" value="conveyor_right"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="label" value="conveyor_right_frame_3"/>
   <property name="terrain" value="conveyor_right"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="label" value="conveyor_right_frame_4"/>
   <property name="terrain" value="conveyor_right"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="label" value="conveyor_down_frame_2"/>
   <property name="terrain" value="conveyor_down"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="label" value="conveyor_down_frame_3"/>
   <property name="terrain" value="conveyor_down"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="label" value="conveyor_down_frame_4"/>
   <property name="terrain" value="conveyor_down"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="label" value="conveyor_left_frame_2"/>
   <property name="terrain" value="conveyor_left"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="label" value="conveyor_left_frame_3"/>
   <property name="terrain" value="conveyor_left"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="label" value="conveyor_left_frame_4"/>
   <property name="terrain" value="conveyor_left"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Ground" type="corner" tile="17">
   <wangcolor name="Grass" color="#8cbd55" tile="15" probability="1"/>
   <wangcolor name="Path" color="#e3c286" tile="17" probability="1"/>
   <wangcolor name="Water" color="#3f92b8" tile="22" probability="1"/>
   <wangcolor name="Shallows" color="#62b7cc" tile="27" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="3" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="5" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="7" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="8" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="9" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="10" wangid="0,1,0,4,0,1,0,1"/>
   <wangtile tileid="11" wangid="0,1,0,4,0,4,0,1"/>
   <wangtile tileid="12" wangid="0,1,0,1,0,4,0,1"/>
   <wangtile tileid="13" wangid="0,4,0,4,0,4,0,1"/>
   <wangtile tileid="14" wangid="0,1,0,4,0,4,0,4"/>
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="16" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="17" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="18" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="19" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="20" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="21" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="22" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="23" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="24" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="25" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="26" wangid="0,4,0,4,0,1,0,1"/>
   <wangtile tileid="27" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="28" wangid="0,1,0,1,0,4,0,4"/>
   <wangtile tileid="29" wangid="0,4,0,4,0,1,0,4"/>
   <wangtile tileid="30" wangid="0,4,0,1,0,4,0,4"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="32" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="33" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="34" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="37" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="38" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="42" wangid="0,4,0,1,0,1,0,1"/>
   <wangtile tileid="43" wangid="0,4,0,1,0,1,0,4"/>
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,4"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Plateau" type="corner" tile="65">
   <wangcolor name="Plateau" color="#a8653c" tile="65" probability="1"/>
   <wangtile tileid="48" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="49" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="50" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="51" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="52" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="64" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="65" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="66" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="67" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="68" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="80" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="81" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="82" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
 </wangsets>
</tileset>
