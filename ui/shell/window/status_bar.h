#pragma once

#include "core/base/source_file.h"

#include <QPointer>
#include <QStatusBar>
#include <QTimer>

#include <functional>

class QPushButton;
class QToolButton;

namespace cyano::ui {

class Document;
class Label;
class Remedies;

/// On the left the first problem with its remedy, or a passing message; on the right a few figures.
class StatusBar : public QStatusBar
{
    Q_OBJECT

public:
    explicit StatusBar(Remedies *remedies, QWidget *parent = nullptr);

    /// Either replaces the other.
    void showDocument(Document *document);
    void showFacts(const QString &left, const QString &right);

    /// A one-line banner, which comes before the message for as long as it shows itself.
    void addBanner(QWidget *banner);

    void showCursor(int line, int column);
    /// For a few seconds.
    void notify(const QString &message);

signals:
    void problemsRequested();

private:
    void refresh();
    void showVerdict();

    Remedies *m_remedies;
    QPointer<Document> m_document;
    QToolButton *m_icon;
    Label *m_message;
    QPushButton *m_remedy;
    Label *m_figures;
    std::function<void()> m_applyRemedy;
    std::pair<QString, QString> m_facts;
    QString m_notice;
    Position m_cursor;
    QTimer m_noticeTimer;
};

} // namespace cyano::ui
