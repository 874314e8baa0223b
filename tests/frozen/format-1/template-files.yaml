# Each shipped template, with the blocks and macros that another may use.
base.css: []
book/frame.html: [block back, block cover, macro entries, macro section]
book/index.html: []
book/macros.html: [macro icon, macro index, macro shaded, macro table, macro term]
book/notes.html: []
book/pages.css: []
book/prose.css: []
book/reader.js: []
book/screen.css: []
continuation.html: [macro carried, macro continuation, macro group]
document.html: [block head]
gallery.css: []
gallery.html: [macro links]
kit.css: []
kit/adventure.html: []
kit/cards.html: []
kit/cover.html: []
kit/kit.html: []
kit/party.html: []
kit/pieces.html: [macro blank_card, macro card, macro detail, macro head, macro heading, macro lines,
  macro notes, macro part, macro pips, macro rest, macro said, macro spare_lines]
kit/rules.html: []
kit/screen.html: []
kit/sheets.html: []
kit/tents.html: [macro tent]
risus/base.css: []
risus/book/macros.html: [macro dice, macro duel_table, macro faces, macro house_rules, macro icon, macro
    stat_block, macro target_list, macro target_table, macro team_table]
risus/credit.html: []
risus/four-up.css: []
risus/four-up.html: [macro card, macro fact, macro row]
risus/kit.css: []
risus/kit/cards.html: [macro heap, macro predicament]
risus/kit/fights.html: [macro fights, macro odds]
risus/kit/look.html: [macro calling, macro cliche, macro credit, macro dice, macro dice_needed, macro
    emblem, macro extras, macro logo, macro looks, macro stripe, macro times]
risus/kit/party.html: [macro numbers, macro order_note, macro traits]
risus/kit/rules.html: []
risus/kit/screen.html: []
risus/kit/targets.html: []
risus/kit/tent.html: [macro motto, macro numbers, macro reminders, macro story]
risus/marks.html: [macro bounce, macro bunting, macro credit, macro dice, macro face, macro logo, macro
    mascot, macro sparks]
risus/panels.html: [macro brief, macro carried_cliche, macro cliche, macro cliches, macro continued, macro
    dice, macro footer, macro heading, macro identity, macro line, macro masthead, macro notes, macro
    odds_table, macro offers, macro overflow, macro portrait, macro reminders, macro ruled, macro sidekicks,
  macro stories, macro story, macro tale, macro told]
risus/rulebook.css: []
risus/rulebook.html: [macro section]
risus/sheet.css: []
risus/sheet.html: [block cliches, block continuation, block footer, block identity, block masthead, block
    notes, block portrait, block reminders, block sidekicks, block stories, block tale]
sheet.css: []
sisu/book/cast.html: []
sisu/book/changes.html: [macro catalogue_changes, macro rule_changes, macro rule_value]
sisu/book/figures.html: [macro damage_diagram, macro die_ladder, macro show_blow, macro show_check, macro
    stat_block, macro thrown]
sisu/book/odds.html: [macro by_difficulty, macro chance_table, macro chances, macro damage_table, macro
    edge_table]
sisu/book/sheets.html: [macro legend, macro pin, macro sheet_figure]
sisu/book/tables.html: [macro aside, macro condition_table, macro difficulty_table, macro divider, macro
    flaw_table, macro gear_table, macro knack_table, macro margin, macro own, macro own_shelf, macro people_table,
  macro result_table, macro roll_table, macro setting_title, macro skill_table, macro slowing, macro start_table,
  macro stat_table, macro trait_table, macro wound_table]
sisu/kit.css: []
sisu/kit/cards.html: [macro art, macro foe_card]
sisu/kit/fights.html: [macro fights, macro foes, macro latest, macro rounds, macro soonest]
sisu/kit/icons.html: [macro condition, macro icon]
sisu/kit/look.html: [macro attacks, macro calling, macro credit, macro dice_needed, macro emblem, macro
    figure, macro logo, macro skill, macro stats, macro stripe, macro trait]
sisu/kit/party.html: [macro numbers, macro order_note, macro traits]
sisu/kit/rules.html: []
sisu/kit/screen.html: [macro margin]
sisu/kit/tent.html: [macro flaws, macro motto, macro numbers, macro reminders, macro story]
sisu/overflow.html: [macro page]
sisu/panels.html: [macro attacks, macro averages, macro conditions, macro continued, macro figure, macro
    footer, macro harm, macro heading, macro inventory, macro item, macro masthead, macro notes, macro
    points, macro portrait, macro reminders, macro ruled, macro shared_rows, macro skills_and_flaws, macro
    small_thing, macro small_things, macro stat, macro story, macro tags, macro trait, macro traits, macro
    vitals, macro written_notes]
sisu/rulebook.css: []
sisu/rulebook.html: [block back, block cover, macro cover]
sisu/sheet.css: []
sisu/sheet.html: [block attacks, block conditions, block continuation, block footer, block inventory,
  block masthead, block notes, block portrait, block reminders, block skills, block vitals]
theme.css: []
themes/nordic.css: []
themes/plain.css: []
