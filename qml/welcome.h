#pragma once

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace cyano::ui {

/// What the welcome page lists, and what is chosen on it. Each entry has `title`, `detail` and `path`.
class Welcome : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window supplies it")
    Q_PROPERTY(QVariantList recentFiles MEMBER m_recentFiles NOTIFY changed)
    Q_PROPERTY(QVariantList examples MEMBER m_examples NOTIFY changed)

public:
    using QObject::QObject;

    void setEntries(const QVariantList &recentFiles, const QVariantList &examples)
    {
        m_recentFiles = recentFiles;
        m_examples = examples;
        emit changed();
    }

signals:
    void changed();
    void tutorialChosen();
    void newChosen();
    void openChosen();
    void recentFileChosen(const QString &path);
    void exampleChosen(const QString &path);

private:
    QVariantList m_recentFiles;
    QVariantList m_examples;
};

} // namespace cyano::ui
