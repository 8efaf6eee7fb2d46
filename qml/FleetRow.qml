import QtQuick
import QtQuick.Templates as T
import Cyanotype

// One agent. Below it are what is wrong or what has just been done and, while it is selected, its folder.
T.AbstractButton {
    id: row

    required property int index
    required property string host
    required property string glyph
    required property color tone
    required property string stage
    required property string method
    required property string address
    required property string system
    required property string version
    required property string service
    required property string folder
    required property string lastSeen
    required property string operation
    required property string remark
    required property color remarkTone
    property bool selected: false

    text: host
    implicitHeight: cells.height + (note.visible ? note.height : 0) + (place.visible ? place.height : 0)
    hoverEnabled: true
    focusPolicy: Qt.NoFocus
    Accessible.role: Accessible.ListItem
    Accessible.name: text
    Accessible.description: `${stage}. ${remark} ${method}, ${address}, ${system}, ${version}, ${service}, ${folder}, ${lastSeen}. ${operation}`

    background: Rectangle {
        color: Theme.selectedRow
        opacity: row.selected ? 1 : row.hovered ? 0.45 : 0
    }

    Icon {
        x: 4 * Theme.unit
        anchors.verticalCenter: cells.verticalCenter
        width: 14
        height: 14
        name: row.glyph
        color: row.tone
    }

    FleetCells {
        id: cells

        x: 9 * Theme.unit
        width: row.width - x - 2 * Theme.unit
        height: 7 * Theme.unit
        texts: [row.host, row.stage, row.method, row.address, row.system, row.version, row.service, row.lastSeen, row.operation]
    }

    PlainLabel {
        id: note

        x: cells.x
        y: cells.height - Theme.unit
        width: cells.width
        bottomPadding: Theme.unit
        visible: row.remark !== ""
        text: row.remark
        wrapMode: row.selected ? Text.Wrap : Text.NoWrap
        maximumLineCount: row.selected ? 4 : 1
        font: Theme.smallFont
        color: row.remarkTone
    }

    PlainLabel {
        id: place

        x: cells.x
        y: note.y + (note.visible ? note.height : 0)
        width: cells.width
        bottomPadding: Theme.unit
        visible: row.selected && row.folder !== ""
        text: qsTr("Folder: %1").arg(row.folder)
        elide: Text.ElideMiddle
        font: Theme.smallFont
        color: Theme.secondaryText
    }
}
