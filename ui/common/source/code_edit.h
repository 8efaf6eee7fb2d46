#pragma once

#include "ui/common/source/highlighting.h"

#include <QPlainTextEdit>

namespace cyano::ui {

/// Coloured, monospaced text with the keys of a code editor. It knows nothing of files.
class CodeEdit : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit CodeEdit(Language language, QWidget *parent = nullptr);

    Language language() const { return m_language; }
    /// Marks each occurrence.
    void markText(const QString &text, Qt::CaseSensitivity sensitivity);
    void toggleComment();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void colourVisibleLines();
    void breakLine();
    void shiftLines(bool deeper);
    QList<QTextBlock> selectedLines() const;

    Language m_language;
    QString m_marked;
    Qt::CaseSensitivity m_sensitivity = Qt::CaseInsensitive;
};

} // namespace cyano::ui
