pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Cyanotype

Rectangle {
    id: page

    required property Welcome welcome

    color: Theme.canvas

    Flickable {
        id: scroller

        anchors.fill: parent
        contentHeight: Math.max(height, content.height + 16 * Theme.unit)
        boundsBehavior: Flickable.StopAtBounds

        GridLayout {
            id: content

            x: Math.round((scroller.width - width) / 2)
            y: Math.round((scroller.contentHeight - height) * 0.42)
            width: Math.min(880, scroller.width - 16 * Theme.unit)
            columns: 2
            columnSpacing: 12 * Theme.unit
            rowSpacing: 4 * Theme.unit

            RowLayout {
                Layout.columnSpan: 2
                spacing: 5 * Theme.unit

                Icon {
                    Layout.preferredWidth: 16 * Theme.unit
                    Layout.preferredHeight: 16 * Theme.unit
                    name: "cyanotype"
                }

                ColumnLayout {
                    spacing: Theme.unit / 2

                    Text {
                        text: "Cyanotype"
                        font.family: Theme.titleFont.family
                        font.weight: Theme.titleFont.weight
                        font.pixelSize: 28
                        color: Theme.text
                    }

                    Text {
                        Layout.fillWidth: true
                        text: qsTr("Draw a Cloudify blueprint, deploy it and watch it run.")
                        wrapMode: Text.Wrap
                        font: Theme.bodyFont
                        color: Theme.secondaryText
                    }
                }
            }

            ColumnLayout {
                Layout.alignment: Qt.AlignTop
                Layout.preferredWidth: 1
                Layout.fillWidth: true
                spacing: 2 * Theme.unit

                Caption {
                    text: qsTr("Start")
                }

                Card {
                    Layout.fillWidth: true
                    text: qsTr("New blueprint")
                    detail: qsTr("Empty, or from a template")
                    keys: qsTr("Ctrl N")
                    glyph: "add"
                    onClicked: page.welcome.newChosen()
                }

                Card {
                    Layout.fillWidth: true
                    text: qsTr("Open")
                    detail: qsTr("A YAML file, or a zip or tar.gz archive")
                    keys: qsTr("Ctrl O")
                    glyph: "open"
                    onClicked: page.welcome.openChosen()
                }

                Caption {
                    text: qsTr("Examples")
                }

                Repeater {
                    model: page.welcome.examples

                    Card {
                        required property var modelData

                        Layout.fillWidth: true
                        text: modelData.title
                        detail: modelData.detail
                        glyph: "play"
                        glyphColor: Theme.network
                        onClicked: page.welcome.exampleChosen(modelData.path)
                    }
                }
            }

            ColumnLayout {
                Layout.alignment: Qt.AlignTop
                Layout.preferredWidth: 1
                Layout.fillWidth: true
                spacing: 0

                Caption {
                    bottomPadding: 2 * Theme.unit
                    text: qsTr("Recent")
                }

                Text {
                    Layout.fillWidth: true
                    visible: recent.count === 0
                    text: qsTr("Blueprints that you open will be listed here. To see one run, try an example.")
                    wrapMode: Text.Wrap
                    font: Theme.bodyFont
                    color: Theme.secondaryText
                }

                Repeater {
                    id: recent

                    model: page.welcome.recentFiles

                    Card {
                        required property var modelData

                        Layout.fillWidth: true
                        flat: true
                        text: modelData.title
                        detail: modelData.detail
                        glyph: "file"
                        glyphColor: Theme.secondaryText
                        onClicked: page.welcome.recentFileChosen(modelData.path)
                    }
                }
            }
        }
    }
}
