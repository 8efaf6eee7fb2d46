import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Cyanotype

// A button drawn like a node: an icon, a name and a line about it.
T.AbstractButton {
    id: card

    property string glyph
    property color glyphColor: Theme.accent
    property string detail
    property string keys
    // A row of a list has no border, and shortens its detail instead of wrapping it.
    property bool flat: false

    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    padding: (flat ? 2 : 4) * Theme.unit
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.name: text
    Accessible.description: detail
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    HoverHandler {
        cursorShape: Qt.PointingHandCursor
    }

    background: Rectangle {
        radius: Theme.nodeRadius
        color: card.down || (card.flat && card.hovered) ? Theme.selectedRow : card.flat ? "transparent" : Theme.node
        border.width: card.visualFocus ? 2 : card.flat ? 0 : 1
        border.color: card.hovered || card.visualFocus ? Theme.accent : Theme.hairline
    }

    contentItem: RowLayout {
        spacing: 3 * Theme.unit

        Rectangle {
            Layout.alignment: Qt.AlignTop
            implicitWidth: (card.flat ? 8 : 9) * Theme.unit
            implicitHeight: implicitWidth
            radius: Theme.controlRadius
            color: Qt.alpha(card.glyphColor, 0.14)

            Icon {
                anchors.centerIn: parent
                name: card.glyph
                color: card.glyphColor
            }
        }

        ColumnLayout {
            spacing: Theme.unit / 2

            Text {
                Layout.fillWidth: true
                text: card.text
                textFormat: Text.PlainText
                elide: Text.ElideRight
                font: Theme.strongFont
                color: Theme.text
            }

            Text {
                Layout.fillWidth: true
                text: card.detail
                textFormat: Text.PlainText
                wrapMode: card.flat ? Text.NoWrap : Text.Wrap
                elide: card.flat ? Text.ElideLeft : Text.ElideNone
                font: card.flat ? Theme.smallFont : Theme.bodyFont
                color: Theme.secondaryText
            }
        }

        Text {
            text: card.keys
            font: Theme.smallFont
            color: Theme.secondaryText
        }
    }
}
