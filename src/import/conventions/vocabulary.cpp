#include "import/conventions/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <vector>
#include "core/text.hpp"

namespace lintel::conventions {
namespace {

struct VocabularyRow {
    Meanings meanings;
    /// In the singular. One that ends in `*` is a stem, which may have any ending. A doubled letter
    /// counts as a single one, so "colision" and "collission" need no entries.
    std::string_view words;
};

// From the maps and the loading code of public games made with libGDX, Phaser, pygame, Arcade,
// LÖVE, MonoGame, HaxeFlixel, Flame, Bonfire, Bevy and others.
constexpr auto vocabulary = std::to_array<VocabularyRow>({
    {word::collision,
     "collis* collid* colliz* collit* collus* collsion collison collion col kollis* kollid* "
     "kolliz* "
     "solid solide solido sólido blocked blocking blocker blockage impass* impenetrable obstruct* "
     "hitbox physic nogo clip bloquea* bloqueo bloqueio botsing* carpisma коллиз* столкнов* 碰撞* "
     "阻挡* 衝突* 当たり* 충돌*"},
    {word::wall,
     "wall mur muro muri muur muren pared parede wände waende mauer mauern sciana ściana ściany "
     "duvar vägg seinä dinding стен* 壁* 墙* 牆* 벽*"},
    {word::wall | word::stuff,
     "obsta* obstá* obstic* barrier barriere barrera barreira boundar* bound border limit limite "
     "block bloc bloco bloque hindernis* ostacol* препятств* 障碍* 障害*"},
    {word::fixture,
     "tree trunk stump building house home hut tower castle structure fence hedge boulder cliff "
     "furniture table desk shelf shelves crate barrel pillar column statue fountain arbol árbol "
     "arbre arvore árvore baum bäume boom bomen casa maison haus edificio batiment caja mueble "
     "meuble дерев*"},
    {word::landscape,
     "forest wood water lake river sea ocean pond lava rock stone mountain hill agua água eau "
     "wasser roca rocher вода"},
    {word::stuff,
     "object obj objet objeto objekt prop world environment scenery static middle mid midground "
     "structure"},
    {word::passable,
     "walk walkable walking pass passable passible traversable crossable move movement movable "
     "navmesh nav navigable navigation free open empty air void nothing caminable transitable "
     "begehbar"},
    {word::floor,
     "floor flooring ground background backdrop back bg bgd base terrain land grass sand dirt "
     "soil snow path road street sidewalk pavement carpet rug overworld underground sol suelo piso "
     "chao chão fondo fundo fond boden hintergrund herbe camino пол земля фон 地面* 背景* 床*"},
    {word::bridge, "bridge stair staircase ladder dock pier puente pont ponte brücke"},
    {word::decor,
     "decor* deco detail shadow shade art visual flower ornament cosmetic decal tabletop desktop "
     "countertop sombra ombre"},
    {word::overhead,
     "above over overhead overlay overlap overhang roof ceiling canopy top upper high higher "
     "topmost upmost uppermost "
     "foreground fore fg fgd front infront last leaves crown techo tejado encima arriba toit "
     "dessus teto telhado acima dach vordergrund oben крыш* верх* 前景* 屋顶* 屋根*"},
    {word::beneath, "below under beneath behind bottom lower low debajo abajo dessous unten"},
    {word::upright, "fringe ysort ysorted sort sorted sorting sortable upright"},
    {word::actors, "sprite character char actor entity entities"},
    {word::player,
     "player hero user protagonist avatar jugador jogador joueur spieler speler giocatore gracz "
     "heroe "
     "heroi игрок* герой 玩家* 主角* プレイヤー* 플레이어*"},
    {word::start,
     "start starting spawn spawner spawning spwan spawnpoint begin beginning initial init origin "
     "inicio início inicial depart départ debut début aparicion старт* спавн* 出生* 起点*"},
    {word::arrival, "from entry entrance entrada entree arrival respawn checkpoint placement"},
    {word::other,
     "enemy enemies foe monster mob boss npc creature animal guard villager folk zombie slime "
     "skeleton goblin bat ghost enemigo inimigo ennemi monstre gegner item loot pickup coin gem "
     "potion key weapon chest treasure quest collectible collectable bullet projectile arrow "
     "attack damage hurt kill death particle effect light lighting sound music camera cam view "
     "screen patrol waypoint route door gate sign push pushable breakable destructible end goal "
     "finish width height offset x y colosseum coliseum"},
    {word::trigger,
     "trigger event action interaction interact interactive sensor script dialog dialogue portal "
     "warp teleport teleporter transition transfer exit change encounter target destination dest"},
    {word::editor,
     "debug editor meta mask marker helper guide gizmo icon logic util utility invisible hidden "
     "region note "
     "comment automap rule encounter spawn spawner trigger"},
    {word::negation,
     "no non not un cant cannot dont none never without ignore disable disabled false sin sem sans "
     "kein keine nicht ohne не без"},
    {word::filler,
     "a the is has can on to of de del and or with for ge my layer tile tileset map level group "
     "type kind class tag name id point pos position location loc place spot area zone box rect "
     "rectangle shape polygon poly line grid int data value main default normal always render "
     "draw all full marker object obj dynamic capa camada calque ebene punto ponto слой"},
});

/// With no letter doubled.
std::string squeezed(std::string_view text) {
    std::string letters;
    for (const char letter : text) {
        const bool is_ascii = letter >= 'a' && letter <= 'z';
        if (!is_ascii || !letters.ends_with(letter)) letters += letter;
    }
    return letters;
}

class Dictionary {
public:
    Dictionary() {
        for (const auto& [meanings, words] : vocabulary) {
            for (const std::string_view entry : split(words, " ")) {
                if (entry.ends_with('*')) {
                    stems_.emplace_back(squeezed(entry.substr(0, entry.size() - 1)), meanings);
                } else {
                    words_[squeezed(entry)] |= meanings;
                }
            }
        }
    }

    Reading read(std::string_view piece) const {
        constexpr std::size_t longest = 40;
        constexpr int most_parts = 4;
        if (piece.size() > longest) return {.unknown_words = 1};
        const std::string letters = squeezed(fold_case(piece));
        if (const Meanings known = compound(letters, most_parts)) return {known};
        // A lone letter only numbers things, as in "spawn B".
        Reading found{.unknown_words = piece.size() > 1 ? 1 : 0};
        for (const auto& [stem, meanings] : stems_) {
            if (letters.find(stem) != std::string::npos) found.meanings |= meanings;
        }
        return found;
    }

private:
    Meanings exactly(std::string_view letters) const {
        const auto found = words_.find(letters);
        return found == words_.end() ? 0 : found->second;
    }

    Meanings one_word(std::string_view letters) const {
        if (const Meanings known = exactly(letters)) return known;
        for (const std::string_view plural : {"s", "es"}) {
            if (letters.size() < plural.size() + 3 || !letters.ends_with(plural)) continue;
            if (const Meanings known = exactly(letters.substr(0, letters.size() - plural.size())))
                return known;
        }
        return 0;
    }

    /// Of words that are run together; 0 unless all of them are known.
    Meanings compound(std::string_view letters, int parts) const {
        if (const Meanings known = one_word(letters)) return known;
        for (std::size_t cut = 2; parts > 1 && cut + 2 < letters.size(); ++cut) {
            const Meanings head = one_word(letters.substr(0, cut));
            if (head == 0) continue;
            // A letter that ends one word and begins the next has been squeezed into one.
            for (const std::size_t rest : {cut, cut - 1}) {
                if (const Meanings tail = compound(letters.substr(rest), parts - 1))
                    return head | tail;
            }
        }
        for (const auto& [stem, meanings] : stems_) {
            if (letters.starts_with(stem)) return meanings;
        }
        return 0;
    }

    std::map<std::string, Meanings, std::less<>> words_;
    std::vector<std::pair<std::string, Meanings>> stems_;
};

bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}
bool is_small(char letter) {
    return letter >= 'a' && letter <= 'z';
}

/// With a space for each digit and sign, and before each word of camelCase.
std::string spaced(std::string_view name) {
    std::string text;
    for (std::size_t at = 0; at < name.size(); ++at) {
        const char letter = name[at];
        const bool follows_small = at > 0 && is_small(name[at - 1]);
        const bool leads_word = at + 2 < name.size() && is_small(name[at + 1]) &&
                                is_small(name[at + 2]);  // But "NPCs" is one word.
        if (is_capital(letter) && (follows_small || leads_word)) text += ' ';
        const bool is_letter =
            is_capital(letter) || is_small(letter) || static_cast<unsigned char>(letter) >= 0x80;
        text += is_letter ? letter : ' ';
    }
    return text;
}

/// What words mean together that they do not mean apart.
Meanings combined(Meanings meanings) {
    const Reading said{meanings};
    const auto swapped = [&](Meanings from, Meanings to) { return (meanings & ~from) | to; };
    // "Walk behind" is what the player goes behind.
    if (said.has(word::passable) && said.has(word::beneath))
        return swapped(word::passable | word::beneath, word::overhead);
    if (!said.has(word::negation)) return meanings;
    if (said.has(word::blocking)) return swapped(word::blocking | word::negation, word::passable);
    if (said.has(word::passable)) return swapped(word::passable | word::negation, word::collision);
    return swapped(word::overhead | word::upright | word::player | word::start, 0);
}

}  // namespace

Reading read_name(std::string_view name) {
    static const Dictionary dictionary;
    constexpr std::size_t longest = 200;
    std::string text(name.substr(0, longest));
    std::erase(text, '\'');  // "Can't" is one word.
    text = spaced(text);
    // Alone, "y" is a coordinate.
    if (const std::size_t at = lower(text).find("y sort"); at != std::string::npos)
        text.erase(at + 1, 1);
    Reading reading;
    for (const std::string_view piece : split(text, " "))
        reading = reading + dictionary.read(piece);
    reading.meanings = combined(reading.meanings);
    return reading;
}

}  // namespace lintel::conventions
