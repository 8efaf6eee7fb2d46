pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Cyanotype

Rectangle {
    id: page

    required property FleetTable table

    color: Theme.panel

    RowLayout {
        id: tools

        x: 4 * Theme.unit
        width: page.width - 2 * x
        height: 10 * Theme.unit
        spacing: 2 * Theme.unit

        FleetButton {
            text: qsTr("Validate")
            glyph: "check"
            enabled: page.table.canAct
            onClicked: page.table.validateChosen()
        }

        FleetButton {
            text: qsTr("Restart")
            glyph: "refresh"
            enabled: page.table.canAct
            onClicked: page.table.restartChosen()
        }

        FleetButton {
            text: qsTr("Reinstall")
            glyph: "import"
            enabled: page.table.canAct
            onClicked: page.table.reinstallChosen()
        }

        FleetButton {
            text: qsTr("Log")
            glyph: "file"
            enabled: page.table.currentRow >= 0
            onClicked: page.table.logChosen()
        }

        FleetButton {
            text: qsTr("SSH")
            glyph: "terminal"
            enabled: page.table.currentRow >= 0
            onClicked: page.table.terminalChosen()
        }

        FleetButton {
            text: qsTr("Accept Machine…")
            glyph: "shield"
            visible: page.table.hasRefused
            enabled: page.table.canAct
            onClicked: page.table.acceptChosen()
        }

        FleetButton {
            text: qsTr("Copy Install Command")
            glyph: "copy"
            visible: page.table.hasCommand
            onClicked: page.table.copyChosen()
        }

        PlainLabel {
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignRight
            text: page.table.summary
            font: Theme.smallFont
            color: Theme.secondaryText
        }

        FleetButton {
            text: page.table.isStranded ? qsTr("Move Agents…") : qsTr("Dial-back Address…")
            glyph: "settings"
            visible: page.table.hasListener
            onClicked: page.table.addressChosen()
        }
    }

    FleetCells {
        id: headings

        x: 9 * Theme.unit
        y: tools.height
        width: page.width - x - 2 * Theme.unit
        height: 5 * Theme.unit
        visible: agents.count > 0
        isHeading: true
        texts: [qsTr("Host"), qsTr("Stage"), qsTr("Method"), qsTr("Address"), qsTr("System"), qsTr("Version"), qsTr("Service"), qsTr("Last seen"), qsTr("Operation")]
    }

    ChoiceList {
        id: agents

        anchors.fill: parent
        anchors.topMargin: headings.y + headings.height
        model: page.table.rows
        chosenRow: page.table.currentRow
        Accessible.name: qsTr("Agents")
        onChosen: row => page.table.chosen(row)

        delegate: FleetRow {
            width: agents.width
            selected: index === agents.chosenRow
            onClicked: agents.choose(index)
        }
    }

    PlainLabel {
        anchors.centerIn: agents
        width: Math.min(page.width - 8 * Theme.unit, 120 * Theme.unit)
        visible: agents.count === 0
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        maximumLineCount: 4
        text: page.table.emptyText
        color: Theme.secondaryText
    }
}
