#pragma once

#include <QList>
#include <QString>

namespace cyano {

struct Language
{
    QString code;
    /// In that language.
    QString name;
};

/// Those that there is a translation for.
QList<Language> languages();

/// Chooses the language of all text made from now on. An empty code follows the system, and one with no
/// translation gives English. Call it on the main thread, before any other is started.
void useLanguage(const QString &code = {});

/// For a process whose words are stored, or are read by programs: English, whatever the system says.
void useNeutralLanguage();
/// The same for one thread of a process that otherwise speaks to a person.
inline thread_local bool threadIsNeutral = false;

} // namespace cyano
