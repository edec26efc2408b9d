<?xml version="1.0" encoding="UTF-8"?>
<export version="E">
  <components>
    <comp ref="BZ1">
      <value>Piezo</value>
      <footprint>Buzzer_Beeper:Buzzer_TDK_PS1240P02BT_D12.2mm_H6.5mm</footprint>
      <fields>
        <field name="MPN">PS1240P02BT</field>
        <field name="Footprint">Buzzer_Beeper:Buzzer_TDK_PS1240P02BT_D12.2mm_H6.5mm</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Device" part="Buzzer" description="Buzzer, polarized"/>
      <property name="MPN" value="PS1240P02BT"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="quartz resonator ceramic"/>
      <property name="ki_fp_filters" value="*Buzzer*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>2b7635bb-8fb3-5e11-ba11-e166e2833dd3</tstamps>
    </comp>
    <comp ref="C1">
      <value>470u 10V</value>
      <footprint>Capacitor_THT:CP_Radial_D8.0mm_P3.50mm</footprint>
      <fields>
        <field name="MPN">EEU-FR1A471</field>
        <field name="Footprint">Capacitor_THT:CP_Radial_D8.0mm_P3.50mm</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Device" part="C_Polarized" description="Polarized capacitor"/>
      <property name="MPN" value="EEU-FR1A471"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="cap capacitor"/>
      <property name="ki_fp_filters" value="CP_*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>f441b381-dac4-5038-813a-c22de9d6166e</tstamps>
    </comp>
    <comp ref="C2">
      <value>100n</value>
      <footprint>Capacitor_THT:C_Disc_D5.0mm_W2.5mm_P2.50mm</footprint>
      <fields>
        <field name="MPN">K104K15X7RF5TL2</field>
        <field name="Footprint">Capacitor_THT:C_Disc_D5.0mm_W2.5mm_P2.50mm</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Device" part="C" description="Unpolarized capacitor"/>
      <property name="MPN" value="K104K15X7RF5TL2"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="cap capacitor"/>
      <property name="ki_fp_filters" value="C_*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>5083729b-8a69-5a7a-826e-888b07c09dd4</tstamps>
    </comp>
    <comp ref="C3">
      <value>100u 10V</value>
      <footprint>Capacitor_THT:CP_Radial_D5.0mm_P2.00mm</footprint>
      <fields>
        <field name="MPN">EEU-FR1A101</field>
        <field name="Footprint">Capacitor_THT:CP_Radial_D5.0mm_P2.00mm</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Device" part="C_Polarized" description="Polarized capacitor"/>
      <property name="MPN" value="EEU-FR1A101"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="cap capacitor"/>
      <property name="ki_fp_filters" value="CP_*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>0779d435-9d55-5a73-bb28-1a08d1bf29ad</tstamps>
    </comp>
    <comp ref="C4">
      <value>10n</value>
      <footprint>Capacitor_SMD:C_0805_2012Metric_Pad1.18x1.45mm_HandSolder</footprint>
      <fields>
        <field name="MPN">CL21B103KBANNNC</field>
        <field name="Footprint">Capacitor_SMD:C_0805_2012Metric_Pad1.18x1.45mm_HandSolder</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Device" part="C" description="Unpolarized capacitor"/>
      <property name="MPN" value="CL21B103KBANNNC"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="cap capacitor"/>
      <property name="ki_fp_filters" value="C_*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>68bfae46-c66f-5bf4-b0e1-d66fedf655a7</tstamps>
    </comp>
    <comp ref="F1">
      <value>1A hold</value>
      <footprint>Fuse:Fuse_Bourns_MF-RHT100</footprint>
      <fields>
        <field name="MPN">MF-RHT100</field>
        <field name="Footprint">Fuse:Fuse_Bourns_MF-RHT100</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Device" part="Polyfuse" description="Resettable fuse, polymeric positive temperature coefficient"/>
      <property name="MPN" value="MF-RHT100"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="resettable fuse PTC PPTC polyfuse polyswitch"/>
      <property name="ki_fp_filters" value="*polyfuse* *PTC*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>d6a5cd19-7df3-5d0c-ad41-56c9a75241b7</tstamps>
    </comp>
    <comp ref="J1">
      <value>Raspberry Pi</value>
      <footprint>Connector_PinSocket_2.54mm:PinSocket_2x20_P2.54mm_Vertical</footprint>
      <fields>
        <field name="MPN">PPTC202LFBN-RC</field>
        <field name="Footprint">Connector_PinSocket_2.54mm:PinSocket_2x20_P2.54mm_Vertical</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Connector" part="Raspberry_Pi_4" description="Raspberry Pi 4 Model B"/>
      <property name="MPN" value="PPTC202LFBN-RC"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="SBC RPi"/>
      <property name="ki_fp_filters" value="PinHeader*2x20*P2.54mm*Vertical* PinSocket*2x20*P2.54mm*Vertical*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>5ce2e8de-ea09-5b4a-974f-ea4ae6f7bd3d</tstamps>
    </comp>
    <comp ref="J2">
      <value>STRIPS</value>
      <footprint>Connector_JST:JST_PH_B5B-PH-K_1x05_P2.00mm_Vertical</footprint>
      <fields>
        <field name="MPN">B5B-PH-K-S</field>
        <field name="Footprint">Connector_JST:JST_PH_B5B-PH-K_1x05_P2.00mm_Vertical</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Connector_Generic" part="Conn_01x05" description="Generic connector, single row, 01x05, script generated (kicad-library-utils/schlib/autogen/connector/)"/>
      <property name="MPN" value="B5B-PH-K-S"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="connector"/>
      <property name="ki_fp_filters" value="Connector*:*_1x??_*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>b37d8093-d351-57e6-8a1b-49b4c52adb04</tstamps>
    </comp>
    <comp ref="J3">
      <value>READER</value>
      <footprint>Connector_JST:JST_XH_B4B-XH-A_1x04_P2.50mm_Vertical</footprint>
      <fields>
        <field name="MPN">B4B-XH-A</field>
        <field name="Footprint">Connector_JST:JST_XH_B4B-XH-A_1x04_P2.50mm_Vertical</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Connector_Generic" part="Conn_01x04" description="Generic connector, single row, 01x04, script generated (kicad-library-utils/schlib/autogen/connector/)"/>
      <property name="MPN" value="B4B-XH-A"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="connector"/>
      <property name="ki_fp_filters" value="Connector*:*_1x??_*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>8c54e4b7-a34a-5657-865e-b984f0429777</tstamps>
    </comp>
    <comp ref="J4">
      <value>RINGS</value>
      <footprint>Connector_JST:JST_XH_B3B-XH-A_1x03_P2.50mm_Vertical</footprint>
      <fields>
        <field name="MPN">B3B-XH-A</field>
        <field name="Footprint">Connector_JST:JST_XH_B3B-XH-A_1x03_P2.50mm_Vertical</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Connector_Generic" part="Conn_01x03" description="Generic connector, single row, 01x03, script generated (kicad-library-utils/schlib/autogen/connector/)"/>
      <property name="MPN" value="B3B-XH-A"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="connector"/>
      <property name="ki_fp_filters" value="Connector*:*_1x??_*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>718c0e50-83de-553f-b03c-9f8e6c88e3ed</tstamps>
    </comp>
    <comp ref="J5">
      <value>GO</value>
      <footprint>Connector_JST:JST_XH_B2B-XH-A_1x02_P2.50mm_Vertical</footprint>
      <fields>
        <field name="MPN">B2B-XH-A</field>
        <field name="Footprint">Connector_JST:JST_XH_B2B-XH-A_1x02_P2.50mm_Vertical</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Connector_Generic" part="Conn_01x02" description="Generic connector, single row, 01x02, script generated (kicad-library-utils/schlib/autogen/connector/)"/>
      <property name="MPN" value="B2B-XH-A"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="connector"/>
      <property name="ki_fp_filters" value="Connector*:*_1x??_*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>07dea1e8-0f0c-57a9-baff-f40d27ef50c7</tstamps>
    </comp>
    <comp ref="J6">
      <value>BACK</value>
      <footprint>Connector_JST:JST_XH_B2B-XH-A_1x02_P2.50mm_Vertical</footprint>
      <fields>
        <field name="MPN">B2B-XH-A</field>
        <field name="Footprint">Connector_JST:JST_XH_B2B-XH-A_1x02_P2.50mm_Vertical</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Connector_Generic" part="Conn_01x02" description="Generic connector, single row, 01x02, script generated (kicad-library-utils/schlib/autogen/connector/)"/>
      <property name="MPN" value="B2B-XH-A"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="connector"/>
      <property name="ki_fp_filters" value="Connector*:*_1x??_*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>65ec3aaa-4b05-5d78-909c-8537b42686aa</tstamps>
    </comp>
    <comp ref="J7">
      <value>LEFT</value>
      <footprint>Connector_JST:JST_XH_B2B-XH-A_1x02_P2.50mm_Vertical</footprint>
      <fields>
        <field name="MPN">B2B-XH-A</field>
        <field name="Footprint">Connector_JST:JST_XH_B2B-XH-A_1x02_P2.50mm_Vertical</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Connector_Generic" part="Conn_01x02" description="Generic connector, single row, 01x02, script generated (kicad-library-utils/schlib/autogen/connector/)"/>
      <property name="MPN" value="B2B-XH-A"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="connector"/>
      <property name="ki_fp_filters" value="Connector*:*_1x??_*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>c67f320e-2597-56d2-8999-c83313e7a879</tstamps>
    </comp>
    <comp ref="J8">
      <value>RIGHT</value>
      <footprint>Connector_JST:JST_XH_B2B-XH-A_1x02_P2.50mm_Vertical</footprint>
      <fields>
        <field name="MPN">B2B-XH-A</field>
        <field name="Footprint">Connector_JST:JST_XH_B2B-XH-A_1x02_P2.50mm_Vertical</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Connector_Generic" part="Conn_01x02" description="Generic connector, single row, 01x02, script generated (kicad-library-utils/schlib/autogen/connector/)"/>
      <property name="MPN" value="B2B-XH-A"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="connector"/>
      <property name="ki_fp_filters" value="Connector*:*_1x??_*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>441d97a8-ed93-56d0-9653-62080551d811</tstamps>
    </comp>
    <comp ref="R1">
      <value>330</value>
      <footprint>Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal</footprint>
      <fields>
        <field name="MPN">MFR-25FBF52-330R</field>
        <field name="Footprint">Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Device" part="R" description="Resistor"/>
      <property name="MPN" value="MFR-25FBF52-330R"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="R res resistor"/>
      <property name="ki_fp_filters" value="R_*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>ea486715-18d6-540d-a2d4-8ff5bfadea59</tstamps>
    </comp>
    <comp ref="R2">
      <value>10k</value>
      <footprint>Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal</footprint>
      <fields>
        <field name="MPN">MFR-25FBF52-10K</field>
        <field name="Footprint">Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Device" part="R" description="Resistor"/>
      <property name="MPN" value="MFR-25FBF52-10K"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="R res resistor"/>
      <property name="ki_fp_filters" value="R_*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>ecd23292-eaa8-5dd1-8607-c40f94a5c051</tstamps>
    </comp>
    <comp ref="R3">
      <value>330</value>
      <footprint>Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal</footprint>
      <fields>
        <field name="MPN">MFR-25FBF52-330R</field>
        <field name="Footprint">Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Device" part="R" description="Resistor"/>
      <property name="MPN" value="MFR-25FBF52-330R"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="R res resistor"/>
      <property name="ki_fp_filters" value="R_*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>1f691486-d230-5719-b47a-20067bdd5d04</tstamps>
    </comp>
    <comp ref="R4">
      <value>10k</value>
      <footprint>Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal</footprint>
      <fields>
        <field name="MPN">MFR-25FBF52-10K</field>
        <field name="Footprint">Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Device" part="R" description="Resistor"/>
      <property name="MPN" value="MFR-25FBF52-10K"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="R res resistor"/>
      <property name="ki_fp_filters" value="R_*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>56d3d33e-0d77-5980-8585-29b0bf2c2fbb</tstamps>
    </comp>
    <comp ref="R5">
      <value>330</value>
      <footprint>Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal</footprint>
      <fields>
        <field name="MPN">MFR-25FBF52-330R</field>
        <field name="Footprint">Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Device" part="R" description="Resistor"/>
      <property name="MPN" value="MFR-25FBF52-330R"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="R res resistor"/>
      <property name="ki_fp_filters" value="R_*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>b8c19d4d-84fe-559e-8b67-7113e6f7b992</tstamps>
    </comp>
    <comp ref="R6">
      <value>330</value>
      <footprint>Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal</footprint>
      <fields>
        <field name="MPN">MFR-25FBF52-330R</field>
        <field name="Footprint">Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Device" part="R" description="Resistor"/>
      <property name="MPN" value="MFR-25FBF52-330R"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="R res resistor"/>
      <property name="ki_fp_filters" value="R_*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>2565972a-0cd9-5157-afaa-a7b5826944d4</tstamps>
    </comp>
    <comp ref="R7">
      <value>330</value>
      <footprint>Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal</footprint>
      <fields>
        <field name="MPN">MFR-25FBF52-330R</field>
        <field name="Footprint">Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Device" part="R" description="Resistor"/>
      <property name="MPN" value="MFR-25FBF52-330R"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="R res resistor"/>
      <property name="ki_fp_filters" value="R_*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>d77622e3-6b38-570e-85a6-c74d0a999b97</tstamps>
    </comp>
    <comp ref="R8">
      <value>330</value>
      <footprint>Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal</footprint>
      <fields>
        <field name="MPN">MFR-25FBF52-330R</field>
        <field name="Footprint">Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Device" part="R" description="Resistor"/>
      <property name="MPN" value="MFR-25FBF52-330R"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="R res resistor"/>
      <property name="ki_fp_filters" value="R_*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>f1f5fb2e-b715-5c7c-9bbf-841d12f2c0df</tstamps>
    </comp>
    <comp ref="R9">
      <value>330</value>
      <footprint>Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal</footprint>
      <fields>
        <field name="MPN">MFR-25FBF52-330R</field>
        <field name="Footprint">Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Device" part="R" description="Resistor"/>
      <property name="MPN" value="MFR-25FBF52-330R"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="R res resistor"/>
      <property name="ki_fp_filters" value="R_*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>00d2a9f7-a46b-56ca-a451-63324931d464</tstamps>
    </comp>
    <comp ref="R10">
      <value>10k</value>
      <footprint>Resistor_SMD:R_0805_2012Metric_Pad1.20x1.40mm_HandSolder</footprint>
      <fields>
        <field name="MPN">RC0805FR-0710KL</field>
        <field name="Footprint">Resistor_SMD:R_0805_2012Metric_Pad1.20x1.40mm_HandSolder</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="Device" part="R" description="Resistor"/>
      <property name="MPN" value="RC0805FR-0710KL"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="R res resistor"/>
      <property name="ki_fp_filters" value="R_*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>fb8c92a9-06ce-59dd-9928-11dbfe36ca68</tstamps>
    </comp>
    <comp ref="U1">
      <value>74AHCT125</value>
      <footprint>Package_DIP:DIP-14_W7.62mm</footprint>
      <fields>
        <field name="MPN">SN74AHCT125N</field>
        <field name="Footprint">Package_DIP:DIP-14_W7.62mm</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="74xx" part="74AHCT125" description="Quadruple Bus Buffer Gates With 3-State Outputs"/>
      <property name="MPN" value="SN74AHCT125N"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <property name="ki_keywords" value="buffer 3State"/>
      <property name="ki_fp_filters" value="DIP*W7.62mm* SO14* SSOP?14* TSSOP?14* SOIC*3.9x8.7mm*P1.27mm*"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>c12e71dc-16c8-5e2a-b496-a3fe4f02c979 a56e7682-3130-56f0-ad9a-75782da8dcd1 d65f63e7-7613-52ae-8af6-af5d97a5a17a 5f30c0db-c632-599d-ab30-428b7ebbf818 0e93092e-a56e-555f-841f-423d7dfa5cc1</tstamps>
    </comp>
    <comp ref="U2">
      <value>TPS22917</value>
      <footprint>Package_TO_SOT_SMD:SOT-23-6_Handsoldering</footprint>
      <fields>
        <field name="MPN">TPS22917DBVR</field>
        <field name="Footprint">Package_TO_SOT_SMD:SOT-23-6_Handsoldering</field>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <libsource lib="tagbox" part="TPS22917" description=""/>
      <property name="MPN" value="TPS22917DBVR"/>
      <property name="Sheetname" value=""/>
      <property name="Sheetfile" value="addon.kicad_sch"/>
      <sheetpath names="/" tstamps="/"/>
      <tstamps>1b3450ae-9d00-5952-8758-9490b448615e</tstamps>
    </comp>
  </components>
  <libparts>
    <libpart lib="74xx" part="74AHCT125">
      <description>Quadruple Bus Buffer Gates With 3-State Outputs</description>
      <docs>https://www.ti.com/lit/ds/symlink/sn74ahct125.pdf</docs>
      <footprints>
        <fp>DIP*W7.62mm*</fp>
        <fp>SO14*</fp>
        <fp>SSOP?14*</fp>
        <fp>TSSOP?14*</fp>
        <fp>SOIC*3.9x8.7mm*P1.27mm*</fp>
      </footprints>
      <fields>
        <field name="Reference">U</field>
        <field name="Value">74AHCT125</field>
        <field name="Footprint"/>
        <field name="Datasheet">https://www.ti.com/lit/ds/symlink/sn74ahct125.pdf</field>
        <field name="Description">Quadruple Bus Buffer Gates With 3-State Outputs</field>
      </fields>
      <pins>
        <pin num="1" name="" type="input"/>
        <pin num="2" name="" type="input"/>
        <pin num="3" name="" type="tri_state"/>
        <pin num="4" name="" type="input"/>
        <pin num="5" name="" type="input"/>
        <pin num="6" name="" type="tri_state"/>
        <pin num="7" name="GND" type="power_in"/>
        <pin num="8" name="" type="tri_state"/>
        <pin num="9" name="" type="input"/>
        <pin num="10" name="" type="input"/>
        <pin num="11" name="" type="tri_state"/>
        <pin num="12" name="" type="input"/>
        <pin num="13" name="" type="input"/>
        <pin num="14" name="VCC" type="power_in"/>
      </pins>
    </libpart>
    <libpart lib="Connector" part="Raspberry_Pi_4">
      <description>Raspberry Pi 4 Model B</description>
      <docs>https://datasheets.raspberrypi.com/rpi4/raspberry-pi-4-datasheet.pdf</docs>
      <footprints>
        <fp>PinHeader*2x20*P2.54mm*Vertical*</fp>
        <fp>PinSocket*2x20*P2.54mm*Vertical*</fp>
      </footprints>
      <fields>
        <field name="Reference">J</field>
        <field name="Value">Raspberry_Pi_4</field>
        <field name="Footprint"/>
        <field name="Datasheet">https://datasheets.raspberrypi.com/rpi4/raspberry-pi-4-datasheet.pdf</field>
        <field name="Description">Raspberry Pi 4 Model B</field>
      </fields>
      <pins>
        <pin num="1" name="3V3" type="power_out"/>
        <pin num="2" name="5V" type="power_out"/>
        <pin num="3" name="SDA_I2C1/GPIO02" type="bidirectional"/>
        <pin num="4" name="5V" type="passive"/>
        <pin num="5" name="SCL_I2C1/GPIO03" type="bidirectional"/>
        <pin num="6" name="GND" type="power_out"/>
        <pin num="7" name="GPCLK0/GPIO04" type="bidirectional"/>
        <pin num="8" name="GPIO14/UART_TXD" type="bidirectional"/>
        <pin num="9" name="GND" type="passive"/>
        <pin num="10" name="GPIO15/UART_RXD" type="bidirectional"/>
        <pin num="11" name="GPIO17/SPI1_~{CE1}" type="bidirectional"/>
        <pin num="12" name="GPIO18/SPI1_~{CE0}/PCM_CLK/PWM0" type="bidirectional"/>
        <pin num="13" name="GPIO27/SDIO_DAT3" type="bidirectional"/>
        <pin num="14" name="GND" type="passive"/>
        <pin num="15" name="GPIO22/SDIO_CLK" type="bidirectional"/>
        <pin num="16" name="GPIO23/SDIO_CMD" type="bidirectional"/>
        <pin num="17" name="3V3" type="passive"/>
        <pin num="18" name="GPIO24/SDIO_DAT0" type="bidirectional"/>
        <pin num="19" name="MOSI_SPI0/GPIO10" type="bidirectional"/>
        <pin num="20" name="GND" type="passive"/>
        <pin num="21" name="MISO_SPI0/GPIO09" type="bidirectional"/>
        <pin num="22" name="GPIO25/SDIO_DAT1" type="bidirectional"/>
        <pin num="23" name="SCLK_SPI0/GPIO11" type="bidirectional"/>
        <pin num="24" name="~{CE0}_SPI0/GPIO08" type="bidirectional"/>
        <pin num="25" name="GND" type="passive"/>
        <pin num="26" name="~{CE1}_SPI0/GPIO07" type="bidirectional"/>
        <pin num="27" name="ID_SD_I2C0/GPIO00" type="bidirectional"/>
        <pin num="28" name="ID_SC_I2C0/GPIO01" type="bidirectional"/>
        <pin num="29" name="GPCLK1/GPIO05" type="bidirectional"/>
        <pin num="30" name="GND" type="passive"/>
        <pin num="31" name="GPCLK2/GPIO06" type="bidirectional"/>
        <pin num="32" name="GPIO12/PWM0" type="bidirectional"/>
        <pin num="33" name="GPIO13/PWM1" type="bidirectional"/>
        <pin num="34" name="GND" type="passive"/>
        <pin num="35" name="GPIO19/SPI1_MISO/PCM_FS" type="bidirectional"/>
        <pin num="36" name="GPIO16/SPI1_~{CE2}" type="bidirectional"/>
        <pin num="37" name="GPIO26/SDIO_DAT2" type="bidirectional"/>
        <pin num="38" name="GPIO20/SPI1_MOSI/PCM_DIN/PWM1" type="bidirectional"/>
        <pin num="39" name="GND" type="passive"/>
        <pin num="40" name="GPIO21/SPI1_SCLK/PCM_DOUT" type="bidirectional"/>
      </pins>
    </libpart>
    <libpart lib="Connector_Generic" part="Conn_01x02">
      <description>Generic connector, single row, 01x02, script generated (kicad-library-utils/schlib/autogen/connector/)</description>
      <docs>~</docs>
      <footprints>
        <fp>Connector*:*_1x??_*</fp>
      </footprints>
      <fields>
        <field name="Reference">J</field>
        <field name="Value">Conn_01x02</field>
        <field name="Footprint"/>
        <field name="Datasheet">~</field>
        <field name="Description">Generic connector, single row, 01x02, script generated (kicad-library-utils/schlib/autogen/connector/)</field>
      </fields>
      <pins>
        <pin num="1" name="Pin_1" type="passive"/>
        <pin num="2" name="Pin_2" type="passive"/>
      </pins>
    </libpart>
    <libpart lib="Connector_Generic" part="Conn_01x03">
      <description>Generic connector, single row, 01x03, script generated (kicad-library-utils/schlib/autogen/connector/)</description>
      <docs>~</docs>
      <footprints>
        <fp>Connector*:*_1x??_*</fp>
      </footprints>
      <fields>
        <field name="Reference">J</field>
        <field name="Value">Conn_01x03</field>
        <field name="Footprint"/>
        <field name="Datasheet">~</field>
        <field name="Description">Generic connector, single row, 01x03, script generated (kicad-library-utils/schlib/autogen/connector/)</field>
      </fields>
      <pins>
        <pin num="1" name="Pin_1" type="passive"/>
        <pin num="2" name="Pin_2" type="passive"/>
        <pin num="3" name="Pin_3" type="passive"/>
      </pins>
    </libpart>
    <libpart lib="Connector_Generic" part="Conn_01x04">
      <description>Generic connector, single row, 01x04, script generated (kicad-library-utils/schlib/autogen/connector/)</description>
      <docs>~</docs>
      <footprints>
        <fp>Connector*:*_1x??_*</fp>
      </footprints>
      <fields>
        <field name="Reference">J</field>
        <field name="Value">Conn_01x04</field>
        <field name="Footprint"/>
        <field name="Datasheet">~</field>
        <field name="Description">Generic connector, single row, 01x04, script generated (kicad-library-utils/schlib/autogen/connector/)</field>
      </fields>
      <pins>
        <pin num="1" name="Pin_1" type="passive"/>
        <pin num="2" name="Pin_2" type="passive"/>
        <pin num="3" name="Pin_3" type="passive"/>
        <pin num="4" name="Pin_4" type="passive"/>
      </pins>
    </libpart>
    <libpart lib="Connector_Generic" part="Conn_01x05">
      <description>Generic connector, single row, 01x05, script generated (kicad-library-utils/schlib/autogen/connector/)</description>
      <docs>~</docs>
      <footprints>
        <fp>Connector*:*_1x??_*</fp>
      </footprints>
      <fields>
        <field name="Reference">J</field>
        <field name="Value">Conn_01x05</field>
        <field name="Footprint"/>
        <field name="Datasheet">~</field>
        <field name="Description">Generic connector, single row, 01x05, script generated (kicad-library-utils/schlib/autogen/connector/)</field>
      </fields>
      <pins>
        <pin num="1" name="Pin_1" type="passive"/>
        <pin num="2" name="Pin_2" type="passive"/>
        <pin num="3" name="Pin_3" type="passive"/>
        <pin num="4" name="Pin_4" type="passive"/>
        <pin num="5" name="Pin_5" type="passive"/>
      </pins>
    </libpart>
    <libpart lib="Device" part="Buzzer">
      <description>Buzzer, polarized</description>
      <docs>~</docs>
      <footprints>
        <fp>*Buzzer*</fp>
      </footprints>
      <fields>
        <field name="Reference">BZ</field>
        <field name="Value">Buzzer</field>
        <field name="Footprint"/>
        <field name="Datasheet">~</field>
        <field name="Description">Buzzer, polarized</field>
      </fields>
      <pins>
        <pin num="1" name="+" type="passive"/>
        <pin num="2" name="-" type="passive"/>
      </pins>
    </libpart>
    <libpart lib="Device" part="C">
      <description>Unpolarized capacitor</description>
      <docs>~</docs>
      <footprints>
        <fp>C_*</fp>
      </footprints>
      <fields>
        <field name="Reference">C</field>
        <field name="Value">C</field>
        <field name="Footprint"/>
        <field name="Datasheet">~</field>
        <field name="Description">Unpolarized capacitor</field>
      </fields>
      <pins>
        <pin num="1" name="" type="passive"/>
        <pin num="2" name="" type="passive"/>
      </pins>
    </libpart>
    <libpart lib="Device" part="C_Polarized">
      <description>Polarized capacitor</description>
      <docs>~</docs>
      <footprints>
        <fp>CP_*</fp>
      </footprints>
      <fields>
        <field name="Reference">C</field>
        <field name="Value">C_Polarized</field>
        <field name="Footprint"/>
        <field name="Datasheet">~</field>
        <field name="Description">Polarized capacitor</field>
      </fields>
      <pins>
        <pin num="1" name="" type="passive"/>
        <pin num="2" name="" type="passive"/>
      </pins>
    </libpart>
    <libpart lib="Device" part="Polyfuse">
      <description>Resettable fuse, polymeric positive temperature coefficient</description>
      <docs>~</docs>
      <footprints>
        <fp>*polyfuse*</fp>
        <fp>*PTC*</fp>
      </footprints>
      <fields>
        <field name="Reference">F</field>
        <field name="Value">Polyfuse</field>
        <field name="Footprint"/>
        <field name="Datasheet">~</field>
        <field name="Description">Resettable fuse, polymeric positive temperature coefficient</field>
      </fields>
      <pins>
        <pin num="1" name="" type="passive"/>
        <pin num="2" name="" type="passive"/>
      </pins>
    </libpart>
    <libpart lib="Device" part="R">
      <description>Resistor</description>
      <docs>~</docs>
      <footprints>
        <fp>R_*</fp>
      </footprints>
      <fields>
        <field name="Reference">R</field>
        <field name="Value">R</field>
        <field name="Footprint"/>
        <field name="Datasheet">~</field>
        <field name="Description">Resistor</field>
      </fields>
      <pins>
        <pin num="1" name="" type="passive"/>
        <pin num="2" name="" type="passive"/>
      </pins>
    </libpart>
    <libpart lib="tagbox" part="TPS22917">
      <fields>
        <field name="Reference">U</field>
        <field name="Value">TPS22917</field>
        <field name="Footprint"/>
        <field name="Datasheet"/>
        <field name="Description"/>
      </fields>
      <pins>
        <pin num="1" name="VIN" type="power_in"/>
        <pin num="2" name="GND" type="power_in"/>
        <pin num="3" name="ON" type="input"/>
        <pin num="4" name="CT" type="passive"/>
        <pin num="5" name="QOD" type="passive"/>
        <pin num="6" name="VOUT" type="power_out"/>
      </pins>
    </libpart>
  </libparts>
  <nets>
    <net code="1" name="+3V3" class="Default">
      <node ref="C3" pin="1" pintype="passive"/>
      <node ref="C4" pin="1" pintype="passive"/>
      <node ref="J1" pin="1" pinfunction="3V3" pintype="power_out"/>
      <node ref="J1" pin="17" pinfunction="3V3" pintype="passive"/>
      <node ref="J3" pin="2" pinfunction="Pin_2" pintype="passive"/>
      <node ref="R10" pin="1" pintype="passive"/>
      <node ref="U2" pin="1" pinfunction="VIN" pintype="power_in"/>
    </net>
    <net code="2" name="+5V" class="Default">
      <node ref="C2" pin="1" pintype="passive"/>
      <node ref="F1" pin="1" pintype="passive"/>
      <node ref="J1" pin="2" pinfunction="5V" pintype="power_out"/>
      <node ref="J1" pin="4" pinfunction="5V" pintype="passive"/>
      <node ref="U1" pin="14" pinfunction="VCC" pintype="power_in"/>
    </net>
    <net code="3" name="/BACK" class="Default">
      <node ref="J1" pin="31" pinfunction="GPCLK2/GPIO06" pintype="bidirectional"/>
      <node ref="R7" pin="1" pintype="passive"/>
    </net>
    <net code="4" name="/GO" class="Default">
      <node ref="J1" pin="29" pinfunction="GPCLK1/GPIO05" pintype="bidirectional"/>
      <node ref="R6" pin="1" pintype="passive"/>
    </net>
    <net code="5" name="/GRID_ON" class="Default">
      <node ref="J1" pin="13" pinfunction="GPIO27/SDIO_DAT3" pintype="bidirectional"/>
      <node ref="R10" pin="2" pintype="passive"/>
      <node ref="U2" pin="3" pinfunction="ON" pintype="input"/>
    </net>
    <net code="6" name="/LED" class="Default">
      <node ref="J1" pin="19" pinfunction="MOSI_SPI0/GPIO10" pintype="bidirectional"/>
      <node ref="R2" pin="1" pintype="passive"/>
      <node ref="U1" pin="2" pintype="input"/>
    </net>
    <net code="7" name="/LEFT" class="Default">
      <node ref="J1" pin="33" pinfunction="GPIO13/PWM1" pintype="bidirectional"/>
      <node ref="R8" pin="1" pintype="passive"/>
    </net>
    <net code="8" name="/PIEZO" class="Default">
      <node ref="J1" pin="32" pinfunction="GPIO12/PWM0" pintype="bidirectional"/>
      <node ref="R4" pin="1" pintype="passive"/>
      <node ref="U1" pin="12" pintype="input"/>
    </net>
    <net code="9" name="/PI_RX" class="Default">
      <node ref="J1" pin="10" pinfunction="GPIO15/UART_RXD" pintype="bidirectional"/>
      <node ref="J3" pin="3" pinfunction="Pin_3" pintype="passive"/>
    </net>
    <net code="10" name="/PI_TX" class="Default">
      <node ref="J1" pin="8" pinfunction="GPIO14/UART_TXD" pintype="bidirectional"/>
      <node ref="J3" pin="4" pinfunction="Pin_4" pintype="passive"/>
    </net>
    <net code="11" name="/RESET" class="Default">
      <node ref="J1" pin="11" pinfunction="GPIO17/SPI1_~{CE1}" pintype="bidirectional"/>
      <node ref="R1" pin="1" pintype="passive"/>
    </net>
    <net code="12" name="/RIGHT" class="Default">
      <node ref="J1" pin="37" pinfunction="GPIO26/SDIO_DAT2" pintype="bidirectional"/>
      <node ref="R9" pin="1" pintype="passive"/>
    </net>
    <net code="13" name="/RING_5V" class="Default">
      <node ref="C1" pin="1" pintype="passive"/>
      <node ref="F1" pin="2" pintype="passive"/>
      <node ref="J4" pin="1" pinfunction="Pin_1" pintype="passive"/>
    </net>
    <net code="14" name="/RING_DATA" class="Default">
      <node ref="J4" pin="2" pinfunction="Pin_2" pintype="passive"/>
      <node ref="R3" pin="2" pintype="passive"/>
    </net>
    <net code="15" name="/SCL" class="Default">
      <node ref="J1" pin="5" pinfunction="SCL_I2C1/GPIO03" pintype="bidirectional"/>
      <node ref="J2" pin="4" pinfunction="Pin_4" pintype="passive"/>
    </net>
    <net code="16" name="/SDA" class="Default">
      <node ref="J1" pin="3" pinfunction="SDA_I2C1/GPIO02" pintype="bidirectional"/>
      <node ref="J2" pin="2" pinfunction="Pin_2" pintype="passive"/>
    </net>
    <net code="17" name="/STRIP_3V3" class="Default">
      <node ref="J2" pin="1" pinfunction="Pin_1" pintype="passive"/>
      <node ref="U2" pin="5" pinfunction="QOD" pintype="passive"/>
      <node ref="U2" pin="6" pinfunction="VOUT" pintype="power_out"/>
    </net>
    <net code="18" name="/STRIP_RESET" class="Default">
      <node ref="J2" pin="5" pinfunction="Pin_5" pintype="passive"/>
      <node ref="R1" pin="2" pintype="passive"/>
    </net>
    <net code="19" name="GND" class="Default">
      <node ref="BZ1" pin="2" pinfunction="-" pintype="passive"/>
      <node ref="C1" pin="2" pintype="passive"/>
      <node ref="C2" pin="2" pintype="passive"/>
      <node ref="C3" pin="2" pintype="passive"/>
      <node ref="J1" pin="14" pinfunction="GND" pintype="passive"/>
      <node ref="J1" pin="20" pinfunction="GND" pintype="passive"/>
      <node ref="J1" pin="25" pinfunction="GND" pintype="passive"/>
      <node ref="J1" pin="30" pinfunction="GND" pintype="passive"/>
      <node ref="J1" pin="34" pinfunction="GND" pintype="passive"/>
      <node ref="J1" pin="39" pinfunction="GND" pintype="passive"/>
      <node ref="J1" pin="6" pinfunction="GND" pintype="power_out"/>
      <node ref="J1" pin="9" pinfunction="GND" pintype="passive"/>
      <node ref="J2" pin="3" pinfunction="Pin_3" pintype="passive"/>
      <node ref="J3" pin="1" pinfunction="Pin_1" pintype="passive"/>
      <node ref="J4" pin="3" pinfunction="Pin_3" pintype="passive"/>
      <node ref="J5" pin="2" pinfunction="Pin_2" pintype="passive"/>
      <node ref="J6" pin="2" pinfunction="Pin_2" pintype="passive"/>
      <node ref="J7" pin="2" pinfunction="Pin_2" pintype="passive"/>
      <node ref="J8" pin="2" pinfunction="Pin_2" pintype="passive"/>
      <node ref="R2" pin="2" pintype="passive"/>
      <node ref="R4" pin="2" pintype="passive"/>
      <node ref="U1" pin="1" pintype="input"/>
      <node ref="U1" pin="10" pintype="input"/>
      <node ref="U1" pin="13" pintype="input"/>
      <node ref="U1" pin="4" pintype="input"/>
      <node ref="U1" pin="5" pintype="input"/>
      <node ref="U1" pin="7" pinfunction="GND" pintype="power_in"/>
      <node ref="U1" pin="9" pintype="input"/>
      <node ref="U2" pin="2" pinfunction="GND" pintype="power_in"/>
    </net>
    <net code="20" name="Net-(BZ1-+)" class="Default">
      <node ref="BZ1" pin="1" pinfunction="+" pintype="passive"/>
      <node ref="R5" pin="2" pintype="passive"/>
    </net>
    <net code="21" name="Net-(J5-Pin_1)" class="Default">
      <node ref="J5" pin="1" pinfunction="Pin_1" pintype="passive"/>
      <node ref="R6" pin="2" pintype="passive"/>
    </net>
    <net code="22" name="Net-(J6-Pin_1)" class="Default">
      <node ref="J6" pin="1" pinfunction="Pin_1" pintype="passive"/>
      <node ref="R7" pin="2" pintype="passive"/>
    </net>
    <net code="23" name="Net-(J7-Pin_1)" class="Default">
      <node ref="J7" pin="1" pinfunction="Pin_1" pintype="passive"/>
      <node ref="R8" pin="2" pintype="passive"/>
    </net>
    <net code="24" name="Net-(J8-Pin_1)" class="Default">
      <node ref="J8" pin="1" pinfunction="Pin_1" pintype="passive"/>
      <node ref="R9" pin="2" pintype="passive"/>
    </net>
    <net code="25" name="Net-(R3-Pad1)" class="Default">
      <node ref="R3" pin="1" pintype="passive"/>
      <node ref="U1" pin="3" pintype="tri_state"/>
    </net>
    <net code="26" name="Net-(R5-Pad1)" class="Default">
      <node ref="R5" pin="1" pintype="passive"/>
      <node ref="U1" pin="11" pintype="tri_state"/>
    </net>
    <net code="27" name="Net-(U2-CT)" class="Default">
      <node ref="C4" pin="2" pintype="passive"/>
      <node ref="U2" pin="4" pinfunction="CT" pintype="passive"/>
    </net>
    <net code="28" name="unconnected-(J1-GPCLK0/GPIO04-Pad7)" class="Default">
      <node ref="J1" pin="7" pinfunction="GPCLK0/GPIO04" pintype="bidirectional+no_connect"/>
    </net>
    <net code="29" name="unconnected-(J1-GPIO16/SPI1_~{CE2}-Pad36)" class="Default">
      <node ref="J1" pin="36" pinfunction="GPIO16/SPI1_~{CE2}" pintype="bidirectional+no_connect"/>
    </net>
    <net code="30" name="unconnected-(J1-GPIO18/SPI1_~{CE0}/PCM_CLK/PWM0-Pad12)" class="Default">
      <node ref="J1" pin="12" pinfunction="GPIO18/SPI1_~{CE0}/PCM_CLK/PWM0" pintype="bidirectional+no_connect"/>
    </net>
    <net code="31" name="unconnected-(J1-GPIO19/SPI1_MISO/PCM_FS-Pad35)" class="Default">
      <node ref="J1" pin="35" pinfunction="GPIO19/SPI1_MISO/PCM_FS" pintype="bidirectional+no_connect"/>
    </net>
    <net code="32" name="unconnected-(J1-GPIO20/SPI1_MOSI/PCM_DIN/PWM1-Pad38)" class="Default">
      <node ref="J1" pin="38" pinfunction="GPIO20/SPI1_MOSI/PCM_DIN/PWM1" pintype="bidirectional+no_connect"/>
    </net>
    <net code="33" name="unconnected-(J1-GPIO21/SPI1_SCLK/PCM_DOUT-Pad40)" class="Default">
      <node ref="J1" pin="40" pinfunction="GPIO21/SPI1_SCLK/PCM_DOUT" pintype="bidirectional+no_connect"/>
    </net>
    <net code="34" name="unconnected-(J1-GPIO22/SDIO_CLK-Pad15)" class="Default">
      <node ref="J1" pin="15" pinfunction="GPIO22/SDIO_CLK" pintype="bidirectional+no_connect"/>
    </net>
    <net code="35" name="unconnected-(J1-GPIO23/SDIO_CMD-Pad16)" class="Default">
      <node ref="J1" pin="16" pinfunction="GPIO23/SDIO_CMD" pintype="bidirectional+no_connect"/>
    </net>
    <net code="36" name="unconnected-(J1-GPIO24/SDIO_DAT0-Pad18)" class="Default">
      <node ref="J1" pin="18" pinfunction="GPIO24/SDIO_DAT0" pintype="bidirectional+no_connect"/>
    </net>
    <net code="37" name="unconnected-(J1-GPIO25/SDIO_DAT1-Pad22)" class="Default">
      <node ref="J1" pin="22" pinfunction="GPIO25/SDIO_DAT1" pintype="bidirectional+no_connect"/>
    </net>
    <net code="38" name="unconnected-(J1-ID_SC_I2C0/GPIO01-Pad28)" class="Default">
      <node ref="J1" pin="28" pinfunction="ID_SC_I2C0/GPIO01" pintype="bidirectional+no_connect"/>
    </net>
    <net code="39" name="unconnected-(J1-ID_SD_I2C0/GPIO00-Pad27)" class="Default">
      <node ref="J1" pin="27" pinfunction="ID_SD_I2C0/GPIO00" pintype="bidirectional+no_connect"/>
    </net>
    <net code="40" name="unconnected-(J1-MISO_SPI0/GPIO09-Pad21)" class="Default">
      <node ref="J1" pin="21" pinfunction="MISO_SPI0/GPIO09" pintype="bidirectional+no_connect"/>
    </net>
    <net code="41" name="unconnected-(J1-SCLK_SPI0/GPIO11-Pad23)" class="Default">
      <node ref="J1" pin="23" pinfunction="SCLK_SPI0/GPIO11" pintype="bidirectional+no_connect"/>
    </net>
    <net code="42" name="unconnected-(J1-~{CE0}_SPI0/GPIO08-Pad24)" class="Default">
      <node ref="J1" pin="24" pinfunction="~{CE0}_SPI0/GPIO08" pintype="bidirectional+no_connect"/>
    </net>
    <net code="43" name="unconnected-(J1-~{CE1}_SPI0/GPIO07-Pad26)" class="Default">
      <node ref="J1" pin="26" pinfunction="~{CE1}_SPI0/GPIO07" pintype="bidirectional+no_connect"/>
    </net>
    <net code="44" name="unconnected-(U1-Pad6)" class="Default">
      <node ref="U1" pin="6" pintype="tri_state+no_connect"/>
    </net>
    <net code="45" name="unconnected-(U1-Pad8)" class="Default">
      <node ref="U1" pin="8" pintype="tri_state+no_connect"/>
    </net>
  </nets>
</export>
