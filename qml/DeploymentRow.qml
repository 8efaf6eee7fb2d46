pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Cyanotype

// One deployment of the overview's tree.
T.AbstractButton {
    id: row

    required property int index
    required property string title
    required property string origin
    required property string caveat
    required property string glyph
    required property color tone
    required property string verdict
    required property real progress
    required property string instances
    required property string lastRun
    required property string cause
    // For each level above it, whether that level's line goes on below.
    required property var branches
    // What it uses, and what uses it.
    required property string ties
    property bool hasKeys: false
    readonly property int step: 8 * Theme.unit

    text: title
    leftInset: branches.length * step
    topInset: 2 * Theme.unit
    leftPadding: leftInset + 3 * Theme.unit
    rightPadding: 4 * Theme.unit
    topPadding: topInset
    hoverEnabled: true
    focusPolicy: Qt.NoFocus
    Accessible.name: text
    Accessible.description: `${caveat} ${verdict} ${instances} ${ties} ${cause}`

    HoverHandler {
        cursorShape: Qt.PointingHandCursor
    }

    Repeater {
        model: row.branches.length

        Item {
            id: level

            required property int index
            readonly property bool isOwn: index === row.branches.length - 1
            readonly property bool goesOn: row.branches[index] ?? false
            readonly property int middle: (row.height + row.topInset) / 2

            x: (index + 0.5) * row.step

            Rectangle {
                width: 1
                height: level.goesOn ? row.height : level.isOwn ? level.middle : 0
                color: Theme.secondaryText
            }

            Rectangle {
                y: level.middle
                width: row.step / 2
                height: 1
                visible: level.isOwn
                color: Theme.secondaryText
            }
        }
    }

    background: Rectangle {
        radius: Theme.nodeRadius
        color: row.down ? Theme.selectedRow : Theme.node
        border.width: row.hasKeys ? 2 : 1
        border.color: row.hovered || row.hasKeys ? Theme.accent : row.caveat ? Theme.rehearsal : Theme.hairline
    }

    contentItem: RowLayout {
        spacing: 3 * Theme.unit

        Rectangle {
            implicitWidth: 9 * Theme.unit
            implicitHeight: implicitWidth
            radius: Theme.controlRadius
            color: Qt.alpha(row.tone, 0.14)

            Icon {
                anchors.centerIn: parent
                name: row.glyph
                color: row.tone
            }
        }

        ColumnLayout {
            spacing: Theme.unit / 2

            RowLayout {
                PlainLabel {
                    Layout.fillWidth: true
                    text: row.title
                    font: Theme.titleFont
                    elide: Text.ElideMiddle
                }

                PlainLabel {
                    text: row.caveat
                    font: Theme.captionFont
                    color: Theme.rehearsal
                }
            }

            PlainLabel {
                Layout.fillWidth: true
                text: row.ties || row.origin
                font: Theme.smallFont
                color: Theme.secondaryText
            }

            PlainLabel {
                Layout.fillWidth: true
                text: row.cause || row.lastRun
                font: Theme.smallFont
                color: row.cause ? Theme.text : Theme.secondaryText
            }
        }

        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: 52 * Theme.unit
            spacing: Theme.unit

            PlainLabel {
                Layout.fillWidth: true
                text: row.verdict
                font: Theme.strongFont
                color: row.tone
            }

            Rectangle {
                Layout.fillWidth: true
                implicitHeight: Theme.unit
                radius: height / 2
                color: Theme.hairline

                Rectangle {
                    width: parent.width * row.progress
                    height: parent.height
                    radius: parent.radius
                    color: row.tone
                }
            }

            PlainLabel {
                Layout.fillWidth: true
                text: row.instances
                font: Theme.smallFont
                color: Theme.secondaryText
            }
        }
    }
}
