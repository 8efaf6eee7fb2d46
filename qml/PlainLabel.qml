import QtQuick
import Cyanotype

// One line of text that is never read as markup.
Text {
    textFormat: Text.PlainText
    elide: Text.ElideRight
    maximumLineCount: 1
    font: Theme.bodyFont
    color: Theme.text
}
