import QtQuick
import QtQuick.Templates as T
import Cyanotype

T.ScrollBar {
    id: bar

    implicitWidth: 10
    padding: 2
    minimumSize: 0.08
    visible: size < 1
    hoverEnabled: true

    contentItem: Rectangle {
        radius: 3
        color: Qt.alpha(Theme.secondaryText, bar.pressed || bar.hovered ? 0.6 : 0.3)
    }
}
