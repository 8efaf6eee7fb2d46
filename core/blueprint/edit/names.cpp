#include "core/blueprint/edit/names.h"

#include <QRegularExpression>

namespace cyano::edit {

QStringList wordsOfType(const QString &type)
{
    static const QRegularExpression boundary("[_-]+|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})");
    QStringList words = type.section(u'.', -1).split(boundary, Qt::SkipEmptyParts);
    for (QString &word : words)
        word = word.toLower();
    return words;
}

QString unusedName(const QString &stem, const std::function<bool(const QString &)> &isTaken)
{
    static const QRegularExpression counter("_\\d{1,4}$");
    QString name = stem;
    for (int number = 2; isTaken(name); ++number)
        name = QString(stem).remove(counter) + u'_' + QString::number(number);
    return name;
}

} // namespace cyano::edit
