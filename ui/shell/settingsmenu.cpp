#include "ui/shell/settingsmenu.h"

#include "core/base/language.h"
#include "ui/shell/preferences.h"

#include <QActionGroup>

namespace muster::ui {

SettingsMenu::SettingsMenu(QWidget *parent)
    : QMenu(tr("Settings"), parent)
{
    auto *appearances = new QActionGroup(this);
    for (const auto &[appearance, text] :
         {std::pair(Appearance::System, tr("Light or dark, as the system is")),
          std::pair(Appearance::Light, tr("Light")), std::pair(Appearance::Dark, tr("Dark"))}) {
        addChoice(appearances, text, appearance == preferences::appearance(), [chosen = appearance] {
            preferences::setAppearance(chosen);
            applyTheme(chosen);
        });
    }
    addSeparator();

    auto *spoken = new QActionGroup(this);
    for (const QString &code : QStringList{QString()} + languages()) {
        // Qt's own name for the source language is "American English".
        const QString name = code == kSourceLanguage ? u"English"_s : QLocale(code).nativeLanguageName();
        addChoice(spoken, code.isEmpty() ? tr("The system's language") : name, code == preferences::language(),
                  [this, code] {
                      preferences::setLanguage(code);
                      emit languageChosen();
                  });
    }
    addSeparator();
    addAction(u"Muster " MUSTER_VERSION ""_s)->setEnabled(false);
}

void SettingsMenu::addChoice(QActionGroup *group, const QString &text, bool chosen, const std::function<void()> &choose)
{
    QAction *action = addAction(text, this, choose);
    action->setCheckable(true);
    action->setChecked(chosen);
    group->addAction(action);
}

} // namespace muster::ui
