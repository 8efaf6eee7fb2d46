#pragma once

#include "ui/common/theme/widgets.h"

#include <functional>

// Questions that return at once, and call back with the answer.

namespace cyano::ui {

struct Answer
{
    QString text;
    std::function<void()> chosen;
    ButtonKind kind = ButtonKind::Plain;
};

/// Adds Cancel, which does nothing. Return picks the Primary answer, if there is one.
void ask(QWidget *parent, const QString &question, const QString &detail, const QList<Answer> &answers);
void showError(QWidget *parent, const QString &summary, const QString &detail,
               const QList<Answer> &answers = {});

using PathChosen = std::function<void(const QString &path)>;

void chooseFileToOpen(QWidget *parent, const QString &title, const QString &folder,
                      const QStringList &filters, const PathChosen &chosen);
/// A name typed with no ending gets the first one of the filter in use.
void chooseFileToSave(QWidget *parent, const QString &title, const QString &suggestion,
                      const QStringList &filters, const PathChosen &chosen);
void chooseFolder(QWidget *parent, const QString &title, const QString &folder, const PathChosen &chosen);

} // namespace cyano::ui
