import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Cyanotype

// One deployment of the overview.
T.AbstractButton {
    id: card

    required property int index
    required property string title
    required property string origin
    // What sets it apart from a real deployment, if anything.
    required property string caveat
    required property string glyph
    required property color tone
    required property string verdict
    required property real progress
    required property string instances
    required property string lastRun
    required property string cause
    property bool hasKeys: false

    text: title
    padding: 4 * Theme.unit
    hoverEnabled: true
    focusPolicy: Qt.NoFocus
    Accessible.name: text
    Accessible.description: `${caveat} ${verdict} ${instances} ${cause}`

    HoverHandler {
        cursorShape: Qt.PointingHandCursor
    }

    background: Rectangle {
        radius: Theme.nodeRadius
        color: card.down ? Theme.selectedRow : Theme.node
        border.width: card.hasKeys ? 2 : 1
        border.color: card.hovered || card.hasKeys ? Theme.accent : card.caveat ? Theme.rehearsal : Theme.hairline
    }

    contentItem: ColumnLayout {
        spacing: 2 * Theme.unit

        RowLayout {
            spacing: 3 * Theme.unit

            Rectangle {
                implicitWidth: 9 * Theme.unit
                implicitHeight: implicitWidth
                radius: Theme.controlRadius
                color: Qt.alpha(card.tone, 0.14)

                Icon {
                    anchors.centerIn: parent
                    name: card.glyph
                    color: card.tone
                }
            }

            ColumnLayout {
                spacing: Theme.unit / 2

                RowLayout {
                    PlainLabel {
                        Layout.fillWidth: true
                        text: card.title
                        font: Theme.titleFont
                        elide: Text.ElideMiddle
                    }

                    PlainLabel {
                        text: card.caveat
                        font: Theme.captionFont
                        color: Theme.rehearsal
                    }
                }

                PlainLabel {
                    Layout.fillWidth: true
                    text: card.origin
                    elide: Text.ElideLeft
                    font: Theme.smallFont
                    color: Theme.secondaryText
                }
            }
        }

        RowLayout {
            Layout.topMargin: Theme.unit

            PlainLabel {
                Layout.fillWidth: true
                text: card.verdict
                font: Theme.strongFont
                color: card.tone
            }

            PlainLabel {
                text: card.instances
                font: Theme.smallFont
                color: Theme.secondaryText
            }
        }

        Rectangle {
            Layout.fillWidth: true
            implicitHeight: Theme.unit
            radius: height / 2
            color: Theme.hairline

            Rectangle {
                width: parent.width * card.progress
                height: parent.height
                radius: parent.radius
                color: card.tone
            }
        }

        PlainLabel {
            Layout.fillWidth: true
            text: card.cause || card.lastRun
            font: Theme.smallFont
            color: card.cause ? Theme.text : Theme.secondaryText
        }
    }
}
