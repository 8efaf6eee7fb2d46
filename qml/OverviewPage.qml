pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Cyanotype

Rectangle {
    id: page

    required property Overview overview
    readonly property int gap: 4 * Theme.unit

    color: Theme.canvas

    ColumnLayout {
        anchors.fill: parent
        anchors.topMargin: 7 * Theme.unit
        anchors.leftMargin: 8 * Theme.unit
        spacing: Theme.unit
        visible: !page.overview.hasNone

        PlainLabel {
            text: qsTr("Deployments")
            font.family: Theme.titleFont.family
            font.weight: Theme.titleFont.weight
            font.pixelSize: 22
            Accessible.role: Accessible.Heading
            Accessible.name: text
        }

        PlainLabel {
            Layout.fillWidth: true
            text: page.overview.summary
            color: Theme.secondaryText
        }

        GridView {
            id: cards

            readonly property int room: width - page.gap

            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.topMargin: page.gap
            model: page.overview.rows
            cellWidth: page.overview.isTree ? room : Math.floor(room / Math.max(1, Math.floor(room / 340)))
            cellHeight: (page.overview.isTree ? 21 : 39) * Theme.unit
            clip: true
            focus: true
            activeFocusOnTab: true
            currentIndex: -1
            highlightMoveDuration: 0
            boundsBehavior: Flickable.StopAtBounds
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Deployments")
            T.ScrollBar.vertical: ThinScrollBar {}
            onAtYEndChanged: {
                if (atYEnd)
                    page.overview.endReached();
            }
            Keys.onPressed: event => {
                if (currentIndex < 0 && event.key >= Qt.Key_Left && event.key <= Qt.Key_Down)
                    currentIndex = 0;
                else if ([Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space].includes(event.key))
                    page.overview.chosen(Math.max(currentIndex, 0));
                else
                    return;
                event.accepted = true;
            }

            delegate: page.overview.isTree ? treeRow : card
        }
    }

    Component {
        id: card

        DeploymentCard {
            width: cards.cellWidth - page.gap
            height: cards.cellHeight - page.gap
            hasKeys: cards.activeFocus && cards.currentIndex === index
            onClicked: page.overview.chosen(index)
        }
    }

    Component {
        id: treeRow

        DeploymentRow {
            width: cards.cellWidth - page.gap
            height: cards.cellHeight
            hasKeys: cards.activeFocus && cards.currentIndex === index
            onClicked: page.overview.chosen(index)
        }
    }

    ColumnLayout {
        anchors.centerIn: parent
        width: Math.min(380, page.width - 2 * page.gap)
        spacing: page.gap
        visible: page.overview.hasNone

        PlainLabel {
            Layout.alignment: Qt.AlignHCenter
            text: qsTr("Nothing is deployed")
            font: Theme.titleFont
        }

        Text {
            Layout.fillWidth: true
            text: qsTr("Whatever you deploy, here or with cyano in a terminal, appears on this page as it runs.")
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            font: Theme.bodyFont
            color: Theme.secondaryText
        }

        Card {
            Layout.fillWidth: true
            text: qsTr("Go to Design")
            detail: qsTr("Open a blueprint and press Deploy")
            keys: qsTr("Ctrl 1")
            glyph: "play"
            onClicked: page.overview.designChosen()
        }
    }
}
