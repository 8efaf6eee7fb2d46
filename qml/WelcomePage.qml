pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Cyanotype

Rectangle {
    id: page

    required property Welcome welcome
    readonly property Item focused: Window.activeFocusItem

    color: Theme.canvas
    // Tab may lead to a card that is scrolled out of view.
    onFocusedChanged: {
        if (!(focused instanceof Card))
            return;
        const margin = 4 * Theme.unit;
        const top = focused.mapToItem(scroller.contentItem, 0, 0).y;
        scroller.contentY = Math.min(top - margin, Math.max(scroller.contentY, top + focused.height + margin - scroller.height));
    }

    Flickable {
        id: scroller

        anchors.fill: parent
        contentHeight: Math.max(height, content.height + 16 * Theme.unit)
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ThinScrollBar {}

        GridLayout {
            id: content

            x: Math.round((scroller.width - width) / 2)
            y: Math.round((scroller.contentHeight - height) * 0.42)
            width: Math.min(1160, scroller.width - 16 * Theme.unit)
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
                    Layout.fillHeight: false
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

                Card {
                    Layout.fillWidth: true
                    text: qsTr("Tutorial")
                    detail: qsTr("Your first blueprint, step by step. It needs no account.")
                    glyph: "question"
                    onClicked: page.welcome.tutorialChosen()
                }

                Caption {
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
                        glyph: modelData.icon
                        glyphColor: Theme.secondaryText
                        onClicked: page.welcome.recentFileChosen(modelData.path)
                    }
                }
            }

            GridLayout {
                id: examples

                Layout.alignment: Qt.AlignTop
                Layout.preferredWidth: columns
                Layout.fillWidth: true
                Layout.fillHeight: false
                columns: content.width > 900 ? 2 : 1
                columnSpacing: 2 * Theme.unit
                rowSpacing: 2 * Theme.unit

                Caption {
                    Layout.columnSpan: examples.columns
                    text: qsTr("Examples")
                }

                Repeater {
                    model: page.welcome.examples

                    Card {
                        required property var modelData

                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        Layout.preferredWidth: 1
                        text: modelData.title
                        detail: modelData.detail
                        glyph: modelData.icon
                        glyphColor: Theme.network
                        onClicked: page.welcome.exampleChosen(modelData.path)
                    }
                }
            }
        }
    }
}
