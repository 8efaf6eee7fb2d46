import QtQuick
import QtQuick.Templates as T
import Cyanotype

T.AbstractButton {
    id: button

    property string glyph

    implicitWidth: implicitContentWidth + 4 * Theme.unit
    implicitHeight: 6 * Theme.unit
    horizontalPadding: 2 * Theme.unit
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    opacity: enabled ? 1 : 0.45
    Accessible.name: text
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    background: Rectangle {
        radius: Theme.controlRadius
        color: button.down || button.hovered ? Theme.selectedRow : Theme.node
        border.width: button.visualFocus ? 2 : 1
        border.color: button.visualFocus ? Theme.accent : Theme.hairline
    }

    contentItem: Row {
        spacing: Theme.unit

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            width: 14
            height: 14
            name: button.glyph
            color: Theme.secondaryText
        }

        PlainLabel {
            anchors.verticalCenter: parent.verticalCenter
            text: button.text
        }
    }
}
