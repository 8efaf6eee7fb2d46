<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>CanvasCommands</name>
    <message numerus="yes">
        <source>%n nodes</source>
        <translation>
            <numerusform>%n node</numerusform>
            <numerusform>%n nodes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cyanotype</name>
    <message numerus="yes">
        <source>string_split gave %n parts, so there is none at index %1.</source>
        <translation>
            <numerusform>string_split gave %n part, so there is none at index %1.</numerusform>
            <numerusform>string_split gave %n parts, so there is none at index %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n days ago</source>
        <translation>
            <numerusform>%n day ago</numerusform>
            <numerusform>%n days ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n errors</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holds %n nodes</source>
        <translation>
            <numerusform>Holds %n node</numerusform>
            <numerusform>Holds %n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n instances</source>
        <translation>
            <numerusform>%n instance</numerusform>
            <numerusform>%n instances</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n further steps</source>
        <translation>
            <numerusform>%n further step</numerusform>
            <numerusform>%n further steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its blueprint has %n nodes</source>
        <translation>
            <numerusform>Its blueprint has %n node</numerusform>
            <numerusform>Its blueprint has %n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The nodes brought %n inputs.</source>
        <translation>
            <numerusform>The nodes brought %n input.</numerusform>
            <numerusform>The nodes brought %n inputs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The nodes brought %n types.</source>
        <translation>
            <numerusform>The nodes brought %n type.</numerusform>
            <numerusform>The nodes brought %n types.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files were added to the blueprint&apos;s folder.</source>
        <translation>
            <numerusform>%n file was added to the blueprint&apos;s folder.</numerusform>
            <numerusform>%n files were added to the blueprint&apos;s folder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n nodes</source>
        <translation>
            <numerusform>%n node</numerusform>
            <numerusform>%n nodes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::DeleteDialog</name>
    <message numerus="yes">
        <source>Delete %n nodes?</source>
        <translation>
            <numerusform>Delete %n node?</numerusform>
            <numerusform>Delete %n nodes?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Also delete the %n nodes inside</source>
        <translation>
            <numerusform>Also delete the node inside</numerusform>
            <numerusform>Also delete the %n nodes inside</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::Document</name>
    <message numerus="yes">
        <source>This changes a file that other blueprints import, and would break %n of them:</source>
        <translation>
            <numerusform>This changes a file that other blueprints import, and would break one of them:</numerusform>
            <numerusform>This changes a file that other blueprints import, and would break %n of them:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::FetchDialog</name>
    <message numerus="yes">
        <source>Download %n plugin(s)?</source>
        <translation>
            <numerusform>Download %n plugin?</numerusform>
            <numerusform>Download %n plugins?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::Form</name>
    <message numerus="yes">
        <source>%n set</source>
        <translation>
            <numerusform>%n set</numerusform>
            <numerusform>%n set</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in the list</source>
        <translation>
            <numerusform>%n in the list</numerusform>
            <numerusform>%n in the list</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>used in %n places</source>
        <translation>
            <numerusform>used in %n place</numerusform>
            <numerusform>used in %n places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more, at their defaults</source>
        <translation>
            <numerusform>%n more, at its default</numerusform>
            <numerusform>%n more, at their defaults</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>%n selected</numerusform>
            <numerusform>%n selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mapped</source>
        <translation>
            <numerusform>%n mapped</numerusform>
            <numerusform>%n mapped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is used in %n places, which will need mending:</source>
        <translation>
            <numerusform>It is used in %n place, which will need mending:</numerusform>
            <numerusform>It is used in %n places, which will need mending:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::FormState</name>
    <message numerus="yes">
        <source>%1 is shared by %n places, through the anchor &amp;%2.</source>
        <translation>
            <numerusform>%1 is used in %n place, through the anchor &amp;%2.</numerusform>
            <numerusform>%1 is shared by %n places, through the anchor &amp;%2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::LensBar</name>
    <message numerus="yes">
        <source>%n implied</source>
        <translation>
            <numerusform>%n implied</numerusform>
            <numerusform>%n implied</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::ListenerDialog</name>
    <message numerus="yes">
        <source>%n agent(s) dial another address.</source>
        <translation>
            <numerusform>%n agent dials another address.</numerusform>
            <numerusform>%n agents dial another address.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more could not be moved.</source>
        <translation>
            <numerusform>%n more could not be moved.</numerusform>
            <numerusform>%n more could not be moved.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::MainWindow</name>
    <message numerus="yes">
        <source>%1 of %n instances started</source>
        <translation>
            <numerusform>%1 of %n instance started</numerusform>
            <numerusform>%1 of %n instances started</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::OverviewPage</name>
    <message numerus="yes">
        <source>%1 of %n instances started</source>
        <translation>
            <numerusform>%1 of %n instance started</numerusform>
            <numerusform>%1 of %n instances started</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::PreflightList</name>
    <message numerus="yes">
        <source>%n blockers</source>
        <translation>
            <numerusform>%n blocker</numerusform>
            <numerusform>%n blockers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::StatusBar</name>
    <message numerus="yes">
        <source>%n nodes</source>
        <translation>
            <numerusform>%n node</numerusform>
            <numerusform>%n nodes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::TimelinePanel</name>
    <message numerus="yes">
        <source>%n tries</source>
        <translation>
            <numerusform>%n try</numerusform>
            <numerusform>%n tries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::UpdateDialog</name>
    <message numerus="yes">
        <source>Update and Destroy Resources of %n Instances</source>
        <translation>
            <numerusform>Update and Destroy Resources of %n Instance</numerusform>
            <numerusform>Update and Destroy Resources of %n Instances</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Update and Destroy %n Instances</source>
        <translation>
            <numerusform>Update and Destroy %n Instance</numerusform>
            <numerusform>Update and Destroy %n Instances</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::WorkflowDialog</name>
    <message numerus="yes">
        <source>%n instances</source>
        <translation>
            <numerusform>%n instance</numerusform>
            <numerusform>%n instances</numerusform>
        </translation>
    </message>
</context>
</TS>
