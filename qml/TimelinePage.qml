pragma ComponentBehavior: Bound

import QtQuick
import Cyanotype

Rectangle {
    id: page

    required property Timeline timeline
    readonly property real trackLeft: Math.round(Math.min(110 * Theme.unit, width * 0.45))
    // The last bar's words need room after it.
    readonly property real trackWidth: Math.max(1, width - trackLeft - 30 * Theme.unit)

    color: Theme.panel

    Repeater {
        model: page.timeline.ticks.length

        Rectangle {
            id: line

            required property int index
            readonly property var tick: page.timeline.ticks[index] ?? { at: 0, text: "" }

            x: Math.round(page.trackLeft + tick.at * page.trackWidth)
            y: Theme.unit
            width: 1
            height: page.height
            color: Theme.hairline

            PlainLabel {
                x: Theme.unit + 1
                text: line.tick.text
                font: Theme.smallFont
                color: Theme.secondaryText
            }
        }
    }

    MouseArea {
        id: axis

        function seek(): void {
            page.timeline.momentChosen(Math.max(0, Math.min(1, mouseX / width)));
        }

        x: page.trackLeft
        width: page.trackWidth
        height: 6 * Theme.unit
        cursorShape: Qt.SplitHCursor
        onPressed: seek()
        onPositionChanged: seek()
    }

    Rectangle {
        x: 4 * Theme.unit + 3
        y: 9
        width: 6
        height: 6
        rotation: 45
        antialiasing: true
        color: Theme.text
    }

    PlainLabel {
        x: 9 * Theme.unit
        y: Theme.unit
        text: qsTr("Critical path")
        font: Theme.smallFont
        color: Theme.secondaryText
    }

    ChoiceList {
        id: tasks

        anchors.fill: parent
        anchors.topMargin: axis.height
        model: page.timeline.rows
        chosenRow: page.timeline.currentRow
        cacheBuffer: 0
        Accessible.name: qsTr("Tasks")
        onChosen: row => page.timeline.chosen(row)

        delegate: TimelineRow {
            width: tasks.width
            trackLeft: page.trackLeft
            trackWidth: page.trackWidth
            selected: index === tasks.chosenRow
            onClicked: tasks.choose(index)
        }
    }

    Rectangle {
        x: Math.round(page.trackLeft + page.timeline.moment * page.trackWidth)
        y: axis.height
        width: 1
        height: page.height - y
        visible: page.timeline.moment >= 0
        color: Theme.accent
    }
}
