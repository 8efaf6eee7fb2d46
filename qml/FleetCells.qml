pragma ComponentBehavior: Bound

import QtQuick
import Cyanotype

// One line across the fleet's columns: the headings, or an agent.
Row {
    id: cells

    required property list<string> texts
    property bool isHeading: false
    readonly property list<real> shares: [0.14, 0.16, 0.08, 0.115, 0.095, 0.06, 0.115, 0.09, 0.145]

    Repeater {
        model: cells.shares.length

        PlainLabel {
            required property int index
            // The host and its address.
            readonly property bool isCode: !cells.isHeading && (index === 0 || index === 3)

            width: Math.floor(cells.width * cells.shares[index])
            height: cells.height
            rightPadding: 2 * Theme.unit
            verticalAlignment: Text.AlignVCenter
            text: isCode ? Theme.elidedName(cells.texts[index], Theme.monoFont, width - rightPadding) : cells.texts[index]
            elide: isCode ? Text.ElideMiddle : Text.ElideRight
            font: cells.isHeading ? Theme.smallFont : isCode ? Theme.monoFont : Theme.bodyFont
            color: cells.isHeading || index > 1 ? Theme.secondaryText : index === 0 ? Theme.accent : Theme.text
        }
    }
}
