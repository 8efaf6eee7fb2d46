import QtQuick
import QtQuick.Templates as T
import Cyanotype

// A list whose selection is kept elsewhere: it shows `chosenRow`, and asks for another with `chosen`.
ListView {
    id: list

    required property int chosenRow
    readonly property int rowsInView: Math.max(1, Math.floor(count * height / Math.max(1, contentHeight)))

    signal chosen(row: int)

    function choose(row: int): void {
        forceActiveFocus();
        if (count > 0)
            chosen(Math.max(0, Math.min(count - 1, row)));
    }

    clip: true
    focus: true
    activeFocusOnTab: true
    reuseItems: true
    currentIndex: -1
    keyNavigationEnabled: false
    boundsBehavior: Flickable.StopAtBounds
    Accessible.role: Accessible.List
    T.ScrollBar.vertical: ThinScrollBar {}
    onChosenRowChanged: {
        if (chosenRow >= 0)
            positionViewAtIndex(chosenRow, ListView.Contain);
    }
    Keys.onPressed: event => {
        const keys = [Qt.Key_Up, Qt.Key_Down, Qt.Key_PageUp, Qt.Key_PageDown, Qt.Key_Home, Qt.Key_End];
        const steps = [-1, 1, -rowsInView, rowsInView, -count, count];
        event.accepted = keys.includes(event.key);
        if (event.accepted)
            choose(chosenRow + steps[keys.indexOf(event.key)]);
    }

    Rectangle {
        parent: list
        width: list.width
        height: 1
        color: list.activeFocus ? Theme.accent : Theme.hairline
    }
}
