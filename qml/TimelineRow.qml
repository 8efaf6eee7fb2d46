pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Cyanotype

// One task: a bar for each attempt, joined by the waits between them.
T.AbstractButton {
    id: row

    required property int index
    required property string instance
    required property string operation
    required property string glyph
    required property color tone
    required property string verdict
    // Each has `from`, `to` and `tone`.
    required property var bars
    required property bool critical
    // Whether it belongs to what is selected.
    required property bool related
    property bool selected: false
    property real trackLeft: 0
    property real trackWidth: 0
    readonly property real start: bars.length > 0 ? bars[0].from * trackWidth : 0
    readonly property real end: bars.length > 0 ? bars[bars.length - 1].to * trackWidth : 0

    text: instance + " " + operation
    implicitHeight: 5 * Theme.unit + 2
    hoverEnabled: true
    focusPolicy: Qt.NoFocus
    Accessible.role: Accessible.ListItem
    Accessible.name: text
    Accessible.description: critical ? qsTr("%1, on the critical path").arg(verdict) : verdict

    background: Rectangle {
        color: Theme.selectedRow
        opacity: row.selected ? 1 : row.related || row.hovered ? 0.45 : 0
    }

    Icon {
        x: 4 * Theme.unit
        anchors.verticalCenter: parent.verticalCenter
        width: 13
        height: 13
        name: row.glyph
        color: row.tone
    }

    PlainLabel {
        id: name

        x: 9 * Theme.unit
        anchors.verticalCenter: parent.verticalCenter
        width: (row.trackLeft - x) * 0.38
        text: Theme.elidedName(row.instance, Theme.monoFont, width)
        font: Theme.monoFont
        color: Theme.accent
    }

    PlainLabel {
        x: name.x + name.width + 2 * Theme.unit
        anchors.verticalCenter: parent.verticalCenter
        width: row.trackLeft - x - 5 * Theme.unit
        text: Theme.elidedName(row.operation, Theme.monoFont, width)
        font: Theme.monoFont
        color: row.critical ? Theme.text : Theme.secondaryText
    }

    Rectangle {
        x: row.trackLeft - 3 * Theme.unit - 2
        anchors.verticalCenter: parent.verticalCenter
        width: 6
        height: 6
        rotation: 45
        antialiasing: true
        visible: row.critical
        color: Theme.text
    }

    Rectangle {
        x: row.trackLeft + row.start
        anchors.verticalCenter: parent.verticalCenter
        width: row.end - row.start
        height: 1
        color: Theme.warning
        visible: row.bars.length > 1
    }

    Repeater {
        model: row.bars.length

        Rectangle {
            required property int index
            readonly property var bar: row.bars[index] ?? { from: 0, to: 0, tone: row.tone }

            x: row.trackLeft + bar.from * row.trackWidth
            y: (row.height - height) / 2
            width: Math.max(3, (bar.to - bar.from) * row.trackWidth)
            height: row.critical ? 12 : 8
            radius: 2
            opacity: row.critical ? 1 : 0.55
            color: bar.tone
        }
    }

    PlainLabel {
        x: row.trackLeft + row.end + (row.bars.length > 0 ? 2 * Theme.unit : Theme.unit)
        anchors.verticalCenter: parent.verticalCenter
        width: row.width - x - 3 * Theme.unit
        text: row.verdict
        font: Theme.smallFont
        color: Theme.secondaryText
    }
}
