import QtQuick
import Cyanotype

// The name of a section.
Text {
    topPadding: 5 * Theme.unit
    font: Theme.captionFont
    color: Theme.secondaryText
    Accessible.role: Accessible.Heading
    Accessible.name: text
}
