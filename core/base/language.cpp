#include "core/base/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <clocale>

namespace cyano {

namespace {

constexpr QLatin1StringView folder(":/translations");

class Catalogue : public QTranslator
{
public:
    using QTranslator::QTranslator;

    bool isEnglish() const { return language().startsWith(u"en"); }

    QString translate(const char *context, const char *source, const char *meaning, int count) const override
    {
        return threadIsNeutral && !isEnglish() ? QString()
                                               : QTranslator::translate(context, source, meaning, count);
    }
};

/// Null if there is no such translation.
const Catalogue *install(const QLocale &locale, const QString &name, const QString &path)
{
    auto catalogue = std::make_unique<Catalogue>(qApp);
    if (!catalogue->load(locale, name, "_", path))
        return nullptr;
    QCoreApplication::installTranslator(catalogue.get());
    return catalogue.release();
}

} // namespace

QList<Language> languages()
{
    QList<Language> found;
    for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
        const QString code = file.baseName().section(u'_', 1);
        // Qt calls plain "en" American English.
        found.append({code, code == u"en" ? QStringLiteral("English") : QLocale(code).nativeLanguageName()});
    }
    return found;
}

void useLanguage(const QString &code)
{
    qDeleteAll(qApp->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    const QLocale locale = code.isEmpty() ? QLocale::system() : QLocale(code);
    QLocale::setDefault(locale);
    // English has a catalogue too, for its singulars.
    install(QLocale(QLocale::English), "cyanotype", folder);
    if (const Catalogue *ours = install(locale, "cyanotype", folder); ours && !ours->isEnglish())
        install(QLocale(ours->language()), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

void useNeutralLanguage()
{
    useLanguage("en");
#ifdef LC_MESSAGES
    // The system's own messages, such as "No such file or directory", are quoted in ours.
    std::setlocale(LC_MESSAGES, "C");
#endif
}

} // namespace cyano
