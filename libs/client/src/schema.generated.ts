// Written by `npm run generate`. Do not edit.

export interface paths {
    "/api/v1/accounts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign up, and be signed in */
        post: operations["Accounts_signUp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/calendars/{token}/fixtures.ics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Fixtures as a calendar, by a member's secret address */
        get: operations["Subscriptions_feed"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/host": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show what this host offers and who is signed in, if anybody */
        get: operations["HostOffer_offer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/invitations/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show what a link offers */
        get: operations["Joining_offer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/invitations/{token}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Join a league by link */
        post: operations["Joining_accept"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the public leagues */
        get: operations["Directory_publicLeagues"];
        put?: never;
        /** Found a league, with its first season. It is private unless stated */
        post: operations["NewLeague_found"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a league */
        get: operations["LeagueSettings_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change a league's settings */
        patch: operations["LeagueSettings_change"];
        trace?: never;
    };
    "/api/v1/leagues/{league}/announcements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the announcements, the newest first */
        get: operations["Announcements_list"];
        put?: never;
        /** Tell the league something. Every member gets a notice */
        post: operations["Announcements_announce"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/announcements/{announcementId}/hidden": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Hide an announcement, or show it again */
        put: operations["Announcements_hide"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/applicants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List who waits to join */
        get: operations["Applicants_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/applicants/approve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Admit applicants. Any who no longer wait are passed over */
        post: operations["Applicants_approve"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/applicants/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Turn applicants down. Any who no longer wait are passed over */
        post: operations["Applicants_decline"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download the league's whole history, signed */
        get: operations["Archive_download"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/battles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List battles, the latest played first */
        get: operations["Browsing_list"];
        put?: never;
        /** Report a battle or, with no scores, open one before the game */
        post: operations["Reports_open"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/battles/dry-run": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Try the report of a new battle, and record nothing */
        post: operations["Reports_tryBattle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/battles/unsettled": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show what closing a season would do to its pending battles */
        get: operations["Closing_preview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/battles/{battleId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a battle, with its sides, dice, disputes, rulings and story */
        get: operations["Browsing_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/battles/{battleId}/attestations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Vouch for the dice in your opponent's report, which files it */
        post: operations["Reports_witness"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/battles/{battleId}/beginning": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Begin live play, during which a force buys no requisition */
        post: operations["Preparation_begin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/battles/{battleId}/cancellation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Call off a battle that nobody has reported */
        post: operations["Preparation_callOff"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/battles/{battleId}/confirmation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Confirm the result that the other side reported */
        post: operations["Reports_confirm"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/battles/{battleId}/dice/commitments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Have the platform fix the seed of your side's next roll */
        post: operations["Dice_commit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/battles/{battleId}/dice/rolls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Roll for one or more purposes, with a nonce of your own */
        post: operations["Dice_roll"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/battles/{battleId}/dispute": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Dispute a report or a concluded battle */
        post: operations["Disputes_open"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/battles/{battleId}/dispute/withdrawal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Withdraw your dispute */
        post: operations["Disputes_withdraw"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/battles/{battleId}/ending": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End live play */
        post: operations["Preparation_end"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/battles/{battleId}/mission": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set the mission, as agreed or as rolled at the table */
        put: operations["Preparation_mission"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/battles/{battleId}/muster": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Muster your army, which binds your report */
        put: operations["Preparation_muster"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/battles/{battleId}/picks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Pick your Blessings and seal your Agendas. The last side to pick reveals them all */
        put: operations["Preparation_pick"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/battles/{battleId}/scores": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give the scores of a battle that is on record, with no report of an army */
        post: operations["Reports_score"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/battles/{battleId}/sides": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** File a side. The same scores confirm the result, and different ones open a dispute */
        post: operations["Reports_file"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/battles/{battleId}/sides/dry-run": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Try a side's report, and record nothing */
        post: operations["Reports_trySide"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/battles/{battleId}/statements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Answer the open dispute, or add to your case */
        post: operations["Disputes_answer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/battles/{battleId}/statements/{statementId}/visibility": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Hide a statement, or show it again */
        put: operations["Stories_hideStatement"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/battles/{battleId}/story": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Write or edit the battle's story */
        put: operations["Stories_write"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/battles/{battleId}/story/visibility": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Hide the story, or show it again */
        put: operations["Stories_hideStory"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/campaigns/{seasonId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a campaign's alliances, phases and map as they were set */
        get: operations["Campaigns_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/campaigns/{seasonId}/alliances": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set the alliances. With none, every force fights for itself */
        put: operations["Campaigns_setAlliances"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/campaigns/{seasonId}/map": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Lay out the map */
        put: operations["Campaigns_drawMap"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/campaigns/{seasonId}/phases": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set the phases. The first begins at once */
        put: operations["Campaigns_setPhases"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a season's forces with their RP, and the units that have honours due */
        get: operations["Cards_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards/hall-of-fame": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the units with the most XP, kills, honours or battles survived */
        get: operations["HallOfFame_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards/ruling-previews": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Show what a ruling would do to each force's cards, and record nothing */
        post: operations["Corrections_previewRuling"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards/{forceId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a force's RP, tallies, supply and every Crusade card */
        get: operations["Cards_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards/{forceId}/changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Compare a force with an earlier moment */
        get: operations["Cards_changes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards/{forceId}/choices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a force's honours, requisitions and grants, with what became of each */
        get: operations["Corrections_choices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards/{forceId}/choices/{choiceId}/retraction": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Retract an honour or requisition while nothing depends on it. An organiser can retract any choice */
        post: operations["Corrections_retract"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards/{forceId}/choices/{choiceId}/retraction-preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Show what a retraction would do, and record nothing */
        post: operations["Corrections_previewRetraction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards/{forceId}/counters": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Move a faction counter */
        post: operations["Upkeep_moveCounter"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards/{forceId}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download the Order of Battle, with XP, honours and scars, as a spreadsheet */
        get: operations["Export_download"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards/{forceId}/grants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Grant or take away XP, RP, supply, an honour or a scar, with a reason */
        post: operations["Grants_grant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards/{forceId}/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Explain a force's RP, supply, tallies and counters, line by line */
        get: operations["Cards_history"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards/{forceId}/honours": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take a Battle Honour that is due, by choice or from a roll */
        post: operations["Honours_take"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards/{forceId}/late-grant": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take the late joiner's grant, once */
        post: operations["ForcePacing_take"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards/{forceId}/pacing": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show the rewarded games that a force's player has left, and its late joiner's grant */
        get: operations["ForcePacing_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards/{forceId}/requisitions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Price every requisition, for each unit too, or say why it is closed */
        get: operations["Requisitions_prices"];
        put?: never;
        /** Buy a requisition. One that changes a unit takes effect when the Order of Battle has applied it */
        post: operations["Requisitions_buy"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards/{forceId}/rolls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a force's rolls for honours, with their proofs */
        get: operations["Honours_rolls"];
        put?: never;
        /** Record dice rolled at the table for an honour, or have the platform commit to a roll */
        post: operations["Honours_begin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards/{forceId}/rolls/{rollId}/nonce": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give your nonce, which makes the platform roll and reveal its seed */
        post: operations["Honours_roll"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards/{forceId}/rolls/{rollId}/witness": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Vouch for another player's dice */
        post: operations["Honours_witness"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards/{forceId}/units/{unitId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show one Crusade card */
        get: operations["Cards_card"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards/{forceId}/units/{unitId}/badges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give a unit a campaign badge */
        post: operations["Upkeep_addBadge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards/{forceId}/units/{unitId}/badges/{badge}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take a campaign badge off a card */
        delete: operations["Upkeep_removeBadge"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards/{forceId}/units/{unitId}/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Explain a unit's XP, Crusade points, tallies and counters, line by line */
        get: operations["Cards_cardHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/cards/{forceId}/units/{unitId}/setbacks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Choose the scar or lost honour for a failed test, when a correction has ruled out the first choice */
        post: operations["Upkeep_settle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/catalogues": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show the catalogue in use and its earlier versions */
        get: operations["Catalogues_status"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/catalogues/current": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Stop using a catalogue. Units keep their prices */
        delete: operations["Catalogues_withdraw"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/catalogues/datasheet": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a datasheet, with its profiles, sizes and options */
        get: operations["Datasheets_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/catalogues/datasheets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Search the datasheets. Without a catalogue there are none */
        get: operations["Datasheets_search"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/catalogues/quote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Price a loadout, or say what is illegal about it. Nothing is written */
        post: operations["Datasheets_quote"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/catalogues/uploads": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start reading catalogue files. They take the place of any unpublished upload */
        post: operations["Catalogues_upload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/catalogues/uploads/{uploadId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show how far an upload has been read */
        get: operations["Catalogues_progress"];
        put?: never;
        post?: never;
        /** Discard an unpublished upload */
        delete: operations["Catalogues_discard"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/catalogues/uploads/{uploadId}/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show the forces and units whose prices an upload would change */
        get: operations["Catalogues_preview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/catalogues/uploads/{uploadId}/publish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make an upload the new version, and reprice the forces. The policy stays unless stated */
        post: operations["Catalogues_publish"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/challenges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List challenges, the newest first */
        get: operations["Challenges_list"];
        put?: never;
        /** Ask for a game, from anybody or from one force */
        post: operations["Challenges_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/challenges/{challengeId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a challenge */
        get: operations["Challenges_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/challenges/{challengeId}/acceptance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Accept a challenge, which opens a planned battle. The receipt's id is the battle's */
        post: operations["Challenges_accept"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/challenges/{challengeId}/refusal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Decline a challenge to your force */
        post: operations["Challenges_decline"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/challenges/{challengeId}/withdrawal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Withdraw your challenge */
        post: operations["Challenges_withdraw"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/checkpoints/latest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a signed receipt for the league's history so far */
        get: operations["Checkpoints_latest"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/clubs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the members who play for a club */
        get: operations["Clubs_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/clubs/{memberId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set your club, or as an organiser anybody's. Without `club` it is cleared */
        put: operations["Clubs_choose"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/competitions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a season's competitions, with their rounds */
        get: operations["CompetitionTables_list"];
        put?: never;
        /** Set up a Swiss, pods, a knockout or a ladder */
        post: operations["Competitions_open"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/competitions/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Show the seeds and pods that a new competition would have */
        post: operations["Competitions_preview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/competitions/{competitionId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a competition */
        get: operations["CompetitionTables_show"];
        put?: never;
        post?: never;
        /** Cancel a competition that has no fixtures */
        delete: operations["Competitions_cancel"];
        options?: never;
        head?: never;
        /** Change a competition's name or terms */
        patch: operations["Competitions_change"];
        trace?: never;
    };
    "/api/v1/leagues/{league}/competitions/{competitionId}/challenges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Challenge a force higher on a ladder, which makes a fixture */
        post: operations["Ladders_challenge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/competitions/{competitionId}/entrants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Join a ladder at its foot. An organiser can also add a force to a Swiss or a pod */
        post: operations["Competitions_enter"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/competitions/{competitionId}/opponents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show whom a force can challenge on a ladder */
        get: operations["Ladders_opponents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/competitions/{competitionId}/table": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a competition's table, its pods' tables or its ladder */
        get: operations["CompetitionTables_table"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/competitions/{competitionId}/table.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download a competition's table */
        get: operations["CompetitionTables_csv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/difference": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List what changed in a force, card, battle or table between two moments */
        get: operations["Difference_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/disputes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the open disputes, the longest waiting first */
        get: operations["Browsing_queue"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/entries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a matched-play season's entrants, with the lists that the caller may read */
        get: operations["Entries_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/entries/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download a season's entrants and how their lists stand */
        get: operations["Entries_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/entries/reveal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Bring the deadline forward to now. The lists are revealed within seconds */
        post: operations["ListTerms_reveal"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/entries/terms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a matched-play season's deadline and points limit */
        get: operations["ListTerms_show"];
        /** Set or move the deadline and the points limit. What is left out is lifted */
        put: operations["ListTerms_set"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/entries/{forceId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show an entrant, with its list if the caller may read it */
        get: operations["Entries_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/entries/{forceId}/approve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Approve a list. After the deadline this accepts a late one, and reveals it */
        post: operations["ListVerdicts_approve"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/entries/{forceId}/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Submit a sealed list, in place of any earlier one */
        put: operations["Entries_submit"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/entries/{forceId}/list/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Show a list as it would be submitted. Nothing is written */
        post: operations["Entries_preview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/entries/{forceId}/reject": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Reject a list, with a reason that only its player and organisers read */
        post: operations["ListVerdicts_reject"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the league's events, oldest first */
        get: operations["Events_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/events/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Follow the league's events live. Without a cursor, it starts from now */
        get: operations["Events_stream"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/events/{eventId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show an event with its causes and its effects */
        get: operations["Events_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/exports/battles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download a season's results that count, in a sheet that can be imported again */
        get: operations["Exports_battles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/exports/factions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download the factions' win rates */
        get: operations["Exports_factions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/exports/forces": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download the forces */
        get: operations["Exports_forces"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/exports/hall-of-fame": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download the 500 most famed units */
        get: operations["Exports_hallOfFame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/exports/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download the members */
        get: operations["Exports_members"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/exports/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download the players' records */
        get: operations["Exports_players"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/exports/standings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download a season's standings */
        get: operations["Exports_standings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/fixtures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List fixtures, in order of competition, round and table */
        get: operations["FixtureLists_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/fixtures/calendar-address": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show your secret calendar address, if you have one */
        get: operations["Calendars_address"];
        put?: never;
        /** Make a secret calendar address, in place of any that you have */
        post: operations["Calendars_issue"];
        /** Revoke your secret calendar address */
        delete: operations["Calendars_revoke"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/fixtures/calendar.ics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A season's or a force's fixtures as a calendar */
        get: operations["Calendars_feed"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/fixtures/list.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download fixtures */
        get: operations["FixtureLists_csv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/fixtures/{fixtureId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a fixture */
        get: operations["FixtureLists_show"];
        put?: never;
        post?: never;
        /** Call off a ladder's challenge, as its challenger or an organiser */
        delete: operations["Fixtures_withdraw"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/fixtures/{fixtureId}/battle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Say which battle settles a fixture */
        put: operations["Fixtures_link"];
        post?: never;
        /** Take a battle off its fixture, which opens again. The battle still counts in the standings */
        delete: operations["Fixtures_unlink"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/fixtures/{fixtureId}/concession": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Concede a fixture without playing it */
        post: operations["Fixtures_concede"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/fixtures/{fixtureId}/deadline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Extend a fixture's deadline, which takes back a forfeit that the old one gave */
        put: operations["Fixtures_extend"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/fixtures/{fixtureId}/forfeit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Award a forfeit against one force or both, in place of any earlier one */
        put: operations["Fixtures_award"];
        post?: never;
        /** Take back a forfeit, which opens the fixture again */
        delete: operations["Fixtures_reverse"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/forces": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List forces, the oldest first */
        get: operations["Forces_list"];
        put?: never;
        /** Start a Crusade force, or enter a matched-play season */
        post: operations["Forces_start"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/forces/absences": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a season's forces that are on leave or have dropped out */
        get: operations["Attendance_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/forces/carry-over": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the caller's forces of closed seasons that could go on to this one */
        get: operations["CarryOver_candidates"];
        put?: never;
        /** Take every force of a closed season on to a later one */
        post: operations["CarryOver_all"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/forces/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the imports that brought an opening balance, the oldest first */
        get: operations["ImportApprovals_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/forces/{forceId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a force's Order of Battle */
        get: operations["Forces_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Rename a force */
        patch: operations["Forces_rename"];
        trace?: never;
    };
    "/api/v1/leagues/{league}/forces/{forceId}/alliance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Choose a force's alliance. An organiser's choice overrides its player's */
        put: operations["Alliances_ally"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/forces/{forceId}/attendance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show whether a force is playing */
        get: operations["Attendance_show"];
        /** Go on leave, drop out of the season, or return */
        put: operations["Attendance_change"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/forces/{forceId}/carry-over": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take a force of a closed season on to a later one, as a new force */
        post: operations["CarryOver_one"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/forces/{forceId}/hand-over": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hand a force, with all its history, to another member */
        post: operations["Forces_handOver"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/forces/{forceId}/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add reviewed units, all or none. An import that brings a past waits for an organiser */
        post: operations["Imports_submit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/forces/{forceId}/imports/compare": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Show how a list differs from this force, and what would settle it. Nothing is written */
        post: operations["Reimport_compare"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/forces/{forceId}/imports/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Show what a list would bring to this force. Nothing is written */
        post: operations["Imports_preview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/forces/{forceId}/imports/{importId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take back a waiting import */
        delete: operations["ImportApprovals_withdraw"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/forces/{forceId}/imports/{importId}/approve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Approve a waiting import: its units join, with their past */
        post: operations["ImportApprovals_approve"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/forces/{forceId}/imports/{importId}/reject": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Reject a waiting import */
        post: operations["ImportApprovals_reject"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/forces/{forceId}/notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Replace a force's notes */
        put: operations["Notes_writeOnForce"];
        post?: never;
        /** Erase every version of a force's notes, from replays and archives too */
        delete: operations["Notes_eraseFromForce"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/forces/{forceId}/supply": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Explain a force's Supply Used and Supply Limit */
        get: operations["Supply_explain"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/forces/{forceId}/units": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a unit. Unless stated, it has one model and its force's Faction keyword */
        post: operations["Units_add"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/forces/{forceId}/units/{unitId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove a unit, at no cost */
        delete: operations["Units_remove"];
        options?: never;
        head?: never;
        /** Rename a unit, or change its keywords */
        patch: operations["Units_edit"];
        trace?: never;
    };
    "/api/v1/leagues/{league}/forces/{forceId}/units/{unitId}/datasheet": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a unit's datasheet, and the sizes and Enhancements open to it */
        get: operations["UnitListing_show"];
        put?: never;
        /** Change a unit's datasheet. Its card, and whatever is not stated, stay as they are */
        post: operations["Units_changeDatasheet"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/forces/{forceId}/units/{unitId}/notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Replace a unit's notes */
        put: operations["Notes_writeOnUnit"];
        post?: never;
        /** Erase every version of a unit's notes, from replays and archives too */
        delete: operations["Notes_eraseFromUnit"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/forces/{forceId}/units/{unitId}/points": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Enter a unit's new price. If the catalogue prices the unit, it must be that price */
        post: operations["Points_reprice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/forces/{forceId}/units/{unitId}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Retract a removal: a player while the unit fits and its name is free, an organiser always */
        post: operations["Units_restore"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/house-rules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show the house rules as the organiser wrote them, and list their versions */
        get: operations["HouseRules_show"];
        /** Set the house rules. Past battles keep the version that they had */
        put: operations["HouseRules_set"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/house-rules/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check house rules and show what they would change, recording nothing */
        post: operations["HouseRules_preview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add the members, forces and results of a sheet that the league lacks */
        post: operations["SheetImports_add"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/imports/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Show what a sheet of members or results would add, and record nothing */
        post: operations["SheetImports_preview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the links that still work */
        get: operations["Invitations_list"];
        put?: never;
        /** Make a link to join */
        post: operations["Invitations_invite"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/invitations/{invitationId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke a link */
        delete: operations["Invitations_revoke"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/lists/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Show what a list would bring to a new force. Nothing is written */
        post: operations["Lists_preview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the members */
        get: operations["Members_list"];
        put?: never;
        /** Add a player who has no account */
        post: operations["Members_add"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/members/{memberId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Leave the league or, as an organiser, remove a member */
        delete: operations["Members_remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/members/{memberId}/name": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change my name in this league or, as an organiser, anyone’s */
        put: operations["Members_rename"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/members/{memberId}/role": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** As the owner, set a member's role. Making another the owner hands the league over */
        put: operations["Members_setRole"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/moments/{at}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show what a moment resolves to */
        get: operations["Moments_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/pacing/{seasonId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a season's pacing */
        get: operations["Pacing_show"];
        /** Set a season's pacing, in full */
        put: operations["Pacing_set"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/phases": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a campaign's phases and who won them */
        get: operations["Phases_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/phases/battles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a campaign's battles with their phases and sites, the last played first */
        get: operations["CampaignBattles_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/phases/battles.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Export a campaign's battles, a row for each force in each */
        get: operations["CampaignBattles_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/phases/battles/{battleId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a battle's phase and site */
        get: operations["CampaignBattles_show"];
        /** Move a battle's points to another phase or, with none, back to the one it was played in */
        put: operations["CampaignBattles_move"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/phases/forces": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a season's forces with their alliances */
        get: operations["Phases_forces"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/phases/forces.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Export a season's forces with their alliances */
        get: operations["Phases_exportForces"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/phases/phases.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Export a campaign's phases */
        get: operations["Phases_exportPhases"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/phases/table": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Rank the alliances or, in a campaign with none, the forces */
        get: operations["Phases_table"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/phases/table.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Export a campaign's table */
        get: operations["Phases_exportTable"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/phases/table/{contenderId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Explain a figure in a campaign's table */
        get: operations["Phases_explain"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/records/factions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the factions' win rates, the best first */
        get: operations["Records_factions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/records/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the players' records, the most wins first */
        get: operations["Records_players"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/records/players/{memberId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a player's record across seasons */
        get: operations["Records_career"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/rounds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Publish a competition's next round. Its players get a notice */
        post: operations["Rounds_publish"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/rounds/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Draw a competition's next round without publishing it */
        post: operations["Rounds_preview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/rounds/{roundId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Withdraw the latest round, if none of it has been played */
        delete: operations["Rounds_withdraw"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/rounds/{roundId}/deadline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Extend a round's deadline, which takes back the forfeits that the old one gave */
        put: operations["Rounds_extend"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/rules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show the league's pack with its house rules applied */
        get: operations["Rules_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/rulings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Uphold, amend or void a battle, or reverse a ruling */
        post: operations["Rulings_rule"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/rulings/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Show every consequence of a ruling, and record nothing */
        post: operations["Rulings_preview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/season-results/{seasonId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a season's results */
        get: operations["SeasonResults_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/season-results/{seasonId}/awards": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give a force an award, before or after its season closes */
        post: operations["SeasonResults_give"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/season-results/{seasonId}/awards/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download a season's awards */
        get: operations["SeasonResults_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/season-results/{seasonId}/awards/{awardId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Withdraw an award */
        delete: operations["SeasonResults_withdraw"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/seasons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the seasons, the current one first */
        get: operations["Seasons_list"];
        put?: never;
        /** Open a season, which becomes the current one. Earlier ones go on */
        post: operations["Seasons_open"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/seasons/{seasonId}/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Close a season: settle its pending results, and freeze its standings */
        post: operations["Seasons_close"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/seasons/{seasonId}/reopen": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Reopen a closed season, for a ruling or further play */
        post: operations["Seasons_reopen"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/standings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a season's standings */
        get: operations["Standings_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/standings/adjustments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a season's bonuses and penalties, the latest first */
        get: operations["Ranking_adjustments"];
        put?: never;
        /** Give a force a bonus or a penalty, on the first tie-break that takes one unless stated */
        post: operations["Ranking_adjust"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/standings/adjustments/{adjustmentId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take a bonus or a penalty back */
        delete: operations["Ranking_retract"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/standings/race": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Chart the leading forces' campaign points over time */
        get: operations["Standings_race"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/standings/tie-breaks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show how a season's table is ranked */
        get: operations["Ranking_tieBreaks"];
        /** Set a season's tie-breaks, and its own 20-0 bands if it has any */
        put: operations["Ranking_setTieBreaks"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/standings/{forceId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Explain a force's row of the standings */
        get: operations["Standings_explain"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/territories": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show the map, and who holds each site */
        get: operations["Territories_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/territories/battles/{battleId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Say which site a battle is for, before or after its result. With none, it is for no site */
        put: operations["Territories_contest"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/territories/sites.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Export who holds each site */
        get: operations["Territories_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leagues/{league}/timeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the league's timeline, newest first */
        get: operations["Timeline_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show my account */
        get: operations["Profile_me"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change my name, or whether I want notices by mail */
        patch: operations["Profile_change"];
        trace?: never;
    };
    "/api/v1/me/api-keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List my API keys */
        get: operations["ApiKeys_list"];
        put?: never;
        /** Make an API key that acts as me */
        post: operations["ApiKeys_issue"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/api-keys/{keyId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke an API key */
        delete: operations["ApiKeys_revoke"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/erase": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Erase my account for good. My history stays, under a neutral name */
        post: operations["Profile_erase"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/leagues": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List my leagues */
        get: operations["Directory_mine"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/notices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List my latest 500 notices from all my leagues, the newest first */
        get: operations["Notices_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/notices/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark notices as read */
        post: operations["Notices_markRead"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change my password, which ends my other sessions */
        put: operations["Profile_changePassword"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/providers/{provider}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Begin to link a sign-in provider to my account, in a browser */
        post: operations["SignIn_beginLink"];
        /** Unlink a sign-in provider from my account */
        delete: operations["SignIn_unlink"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/odds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Work out the exact odds of an attack */
        post: operations["Odds_calculate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/packs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the built-in rule packs */
        get: operations["Packs_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/packs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a built-in rule pack: its latest version, unless one is named */
        get: operations["Packs_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/password-resets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask for a reset link by mail. The answer is the same for any address */
        post: operations["PasswordResets_ask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/password-resets/complete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Set a password by link and be signed in. It ends every session and API key */
        post: operations["PasswordResets_complete"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign in */
        post: operations["Accounts_signIn"];
        /** Sign out */
        delete: operations["Accounts_signOut"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/signing-key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show the key with which this host signs checkpoints */
        get: operations["SigningKey_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** Account */
        Account: {
            id: string;
            email: string;
            name: string;
            /** @description An account that a sign-in provider made has none at first. */
            hasPassword: boolean;
            /** @description The ids of the sign-in providers that are linked. */
            providers: string[];
            /** @description I want notices by mail too. */
            mailNotices: boolean;
        };
        AgendaPicks: {
            /** @description The id of the force that you act for, if it is not your own. */
            forceId?: string;
            /** @description Secret until every side has picked. */
            agendas: string[];
            /** @description For the Underdog. */
            blessings?: string[];
        };
        AllianceChoice: {
            /** @description The id of the alliance. Without one, the force leaves its own. */
            allianceId?: string;
            /**
             * Format: date-time
             * @description For an organiser: battles played from then on change sides too.
             */
            since?: string;
        };
        /** AlliedForce */
        AlliedForce: {
            forceId: string;
            name: string;
            alliance?: components["schemas"]["CampaignContender"];
            /** @description An organiser chose it. */
            assigned: boolean;
        };
        /** Announcement */
        Announcement: {
            announcementId: string;
            /** @description Plain text. */
            text: string;
            /** @description The organiser's name. */
            author: string;
            /**
             * Format: date-time
             * @description When it was made.
             */
            madeAt: string;
            /** @description Only organisers are sent hidden ones. */
            hidden: boolean;
        };
        AnnouncementHiding: {
            hidden: boolean;
        };
        /** ApiKey */
        ApiKey: {
            id: string;
            name: string;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
        };
        /** Applicant */
        Applicant: {
            memberId: string;
            name: string;
            /** @description What a member may do in the league. */
            role: "owner" | "organiser" | "player";
            /**
             * Format: date-time
             * @description When they asked to join.
             */
            appliedAt: string;
        };
        AttendanceChange: {
            /** @description Whether a force is playing. */
            attendance: "active" | "on-leave" | "dropped";
            /**
             * Format: date-time
             * @description When a leave began, if earlier than now. Organisers only.
             */
            since?: string;
        };
        Attestation: {
            /** @description The id of the report whose dice you saw. */
            reportId: string;
        };
        /** Award */
        Award: {
            /** @description The id of the award. */
            awardId: string;
            title: string;
            /** @description The id of the force that holds it. */
            forceId: string;
            name: string;
            faction: string;
            /** @description The id of its player. */
            memberId: string;
        };
        AwardedForfeit: {
            /** @description Who forfeits. */
            losers: string[];
        };
        /**
         * Battle
         * @description All that is on record about a battle.
         */
        Battle: {
            /** @description The id of the battle. */
            battleId: string;
            /** @description The id of its season. */
            seasonId: string;
            /** @description How far the battle has come. A confirmed result goes on counting while it is disputed. One against guests alone is unconfirmed. */
            status: "planned" | "live" | "awaiting-confirmation" | "disputed" | "confirmed" | "unconfirmed" | "voided" | "called-off";
            /** @description The battle size's id. */
            size: string;
            /** @description The mission's id. */
            mission?: string;
            /** @description It is a skirmish. */
            skirmish: boolean;
            /**
             * Format: date-time
             * @description When it was put on record.
             */
            openedAt: string;
            /**
             * Format: date-time
             * @description When it was played.
             */
            playedAt?: string;
            /** @description The id of the force that stated the result first. */
            claimedBy?: string;
            /**
             * Format: date-time
             * @description When the result confirms itself.
             */
            confirmsAt?: string;
            /** @description Who or what confirmed it. Against guests alone, nobody does. */
            confirmedBy?: "opponent" | "organiser" | "deadline" | "nobody";
            /**
             * Format: date-time
             * @description When live play ends by itself.
             */
            liveUntil?: string;
            forces: components["schemas"]["BattleSide"][];
            /** @description Players with no account. */
            guests?: {
                /** @description The id of the guest. */
                guestId: string;
                /** @description The name that was given for the guest. */
                name: string;
                /** @description Its faction. */
                faction: string;
                /** @description Forces with the same number are allies. Without one, it fights alone. */
                team?: number;
                /** @description Its score as confirmed or, until then, as claimed. */
                vp?: number;
                /** @description How it fared. */
                outcome?: "win" | "draw" | "loss";
            }[];
            /** @description It is matched play: scores only, with no reports and no Crusade rewards. */
            matchedPlay?: boolean;
            /** @description A guest fought in it, in a league that keeps such battles out of the standings. */
            unranked?: boolean;
            /** @description Names exactly the rules that a decision used. */
            rules: {
                /** @description The pack's id. */
                pack: string;
                /** @description The pack's version. */
                version: number;
                /** @description The version of the league's house rules. 0 means none. */
                houseRules: number;
            };
            /** @description The score of every force and guest. Allies share one, so a request can give it for any of them. */
            claimedScores?: {
                /** @description The id of the force or guest. */
                forceId: string;
                /** @description Its final score. */
                vp: number;
                /** @description It won, whatever the scores. If any side says so, all that do not have lost. */
                won?: boolean;
            }[];
            disputes: components["schemas"]["Dispute"][];
            rulings: components["schemas"]["Ruling"][];
            story?: {
                /** @description It rises with each edit. */
                version: number;
                /**
                 * Format: date-time
                 * @description When.
                 */
                at: string;
                /** @description The id of the member who did it. */
                memberId?: string;
                /** @description Left out if it is hidden. */
                text?: string;
                /** @description An organiser hid it. */
                hidden: boolean;
            };
        };
        BattleDiceCommitment: {
            /** @description The id of the force that you act for, if it is not your own. */
            forceId?: string;
        };
        /**
         * BattleDiceCommitted
         * @description The side's open commitment.
         */
        BattleDiceCommitted: {
            /** @description The id of what was made or changed. */
            id: string;
            /** Format: date-time */
            at: string;
            /** @description What this service recorded. Other services record the consequences. */
            events: {
                id: string;
                type: string;
                data: {
                    [key: string]: unknown;
                };
            }[];
            /** @description SHA-256 of the seed, published beforehand. */
            commitment: string;
        };
        BattleDiceRequest: {
            /** @description The id of the force that you act for, if it is not your own. */
            forceId?: string;
            /** @description SHA-256 of the seed, published beforehand. */
            commitment: string;
            /** @description The player's own contribution. */
            nonce: string;
            purposes: {
                /** @description What is rolled. */
                for: "mission" | "out-of-action" | "scar" | "agenda" | "victor-bonus" | "victor-reroll";
                /** @description The id of the unit, for an Out of Action test, a scar or an Agenda. */
                unitId?: string;
                /** @description The Agenda's id. */
                agenda?: string;
                /** @description Which time the unit achieved the Agenda. The first, unless stated. */
                time?: number;
            }[];
        };
        /**
         * BattleDiceRolled
         * @description The dice. A purpose that was rolled before keeps its first roll.
         */
        BattleDiceRolled: {
            /** @description The id of what was made or changed. */
            id: string;
            /** Format: date-time */
            at: string;
            /** @description What this service recorded. Other services record the consequences. */
            events: {
                id: string;
                type: string;
                data: {
                    [key: string]: unknown;
                };
            }[];
            /** @description One for each purpose, in the order asked. */
            rolls: {
                /** @description SHA-256 of the seed, published beforehand. */
                commitment: string;
                /** @description The platform's seed, revealed with the roll. */
                seed: string;
                /** @description The player's own contribution. */
                nonce: string;
                /** @description What the dice were rolled for. */
                purpose: string;
                /** @description Every D6 drawn, in order, re-rolls included. */
                dice: number[];
            }[];
        };
        BattleMove: {
            /** @description A phase, counted from 1. */
            phase?: number;
        };
        /**
         * BattleSide
         * @description One force in a battle: `army` is its muster, and `side` its report.
         */
        BattleSide: {
            /** @description The id of the force. */
            forceId: string;
            /** @description Its name today. */
            name: string;
            /** @description Its faction. */
            faction: string;
            /** @description The id of its player today. */
            memberId: string;
            /** @description Forces with the same number are allies. Without one, it fights alone. */
            team?: number;
            /** @description Its score as confirmed or, until then, as claimed. */
            vp?: number;
            /** @description How it fared. */
            outcome?: "win" | "draw" | "loss";
            /** @description Its army's points. */
            points?: number;
            /** @description Its side is filed. */
            filed: boolean;
            /** @description What waits for its player. */
            waitingTo: ("confirm" | "file" | "witness" | "answer")[];
            /** @description It is in live play, and buys no requisition. */
            live: boolean;
            /** @description A side's report as it was accepted. */
            army?: {
                /** @description The army. */
                units: {
                    /** @description The unit's id. */
                    unitId: string;
                    /** @description Enemy units that it destroyed. */
                    kills: number;
                    /** @description Of those, the ones shot. */
                    rangedKills?: number;
                    /** @description Of those, the ones that fell in melee. */
                    meleeKills?: number;
                    /** @description Of those, STRIDING BEHEMOTHS units that were not TITANIC. */
                    behemothKills?: number;
                    /** @description Of those, TITANIC STRIDING BEHEMOTHS units. */
                    titanicBehemothKills?: number;
                    /** @description It was destroyed at the end of the battle. */
                    destroyed: boolean;
                    /** @description One D6. A D3 is a D6 halved, rounding up. */
                    outOfAction?: {
                        /** @description The natural roll, before any modifier. */
                        value: number;
                        /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                        source: "table" | "platform";
                    };
                    /** @description From the enemy's rules, such as -2 for Thunderous Blows. */
                    outOfActionModifier?: number;
                    /** @description The scar taken for a failed test. */
                    scar?: string;
                    /** @description The dice rolled for the scar, re-rolls included. */
                    scarDice?: {
                        /** @description The natural roll, before any modifier. */
                        value: number;
                        /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                        source: "table" | "platform";
                    }[];
                    /** @description The honour lost to a Devastating Blow. */
                    loseHonour?: string;
                    /** @description For a Leader, the id of its Bodyguard unit. */
                    attachedTo?: string;
                    /** @description It is painted. */
                    painted?: boolean;
                    /** @description Its name then. */
                    name: string;
                    /** @description Its datasheet then. */
                    datasheet: string;
                    /** @description Its points then. */
                    points: number;
                    /** @description Its Crusade points then. */
                    crusadePoints: number;
                    /** @description Its honours then. */
                    honours: {
                        /** @description A Battle Trait, Weapon Modifications, a Crusade Relic, an honour of a veteran path, or one from another book. */
                        category: "trait" | "weapon" | "relic" | "veteran" | "other";
                        /** @description The trait's or relic's name. Weapon Modifications go by their weapon's name. */
                        name: string;
                        /** @description The Weapon Modifications. */
                        modifications?: string[];
                        /** @description The id of a relic's tier. */
                        tier?: string;
                        /** @description The weapon that became this relic. */
                        weapon?: string;
                        /** @description The honour that brought this one, which then takes no slot and adds no points. */
                        grantedBy?: string;
                        /** @description What it adds, for an honour that the pack does not know. */
                        crusadePoints?: number;
                    }[];
                    /** @description Its scars then. */
                    scars: string[];
                }[];
                /** @description The army's Faction keyword. The force's, unless stated. */
                faction?: string;
                /** @description The army's detachment. */
                detachment?: string;
                /** @description The Warlord's unit id. The first CHARACTER, unless stated. */
                warlord?: string;
                /** @description The part that a side played in the mission. */
                role?: "attacker" | "defender";
                /** @description Units added during the battle. They leave no trace on the Order of Battle. */
                summoned?: string[];
                /** @description Ids of the units Marked for Greatness. */
                marked?: string[];
                /** @description Its Agendas. */
                agendas?: {
                    /** @description The Agenda's id. */
                    id: string;
                    /** @description Who achieved it. */
                    achievements: {
                        /** @description The unit that achieved it. */
                        unitId: string;
                        /** @description The deed's id. The Agenda's first, unless stated. */
                        deed?: string;
                        /** @description How often. Once, unless stated. */
                        times?: number;
                        /** @description One die for each time, where the XP is rolled for. */
                        dice?: {
                            /** @description The natural roll, before any modifier. */
                            value: number;
                            /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                            source: "table" | "platform";
                        }[];
                    }[];
                }[];
                /** @description Its Blessings. */
                blessings?: {
                    /** @description The Blessing's id. */
                    id: string;
                    /** @description For Mass Devouring: units in the enemy army. */
                    enemyUnits?: number;
                    /** @description For Mass Devouring: those destroyed or Below Half-strength at the end. */
                    enemyUnitsBroken?: number;
                }[];
                /** @description The enemy army's Crusade points, for when that side has not filed. */
                opponentCrusadePoints?: number;
                /** @description The side's choices for the victor bonus. They count only if its win is confirmed. */
                victorBonus?: {
                    /** @description The units picked for XP, a further mark or an honour. */
                    unitIds?: string[];
                    /** @description One D6. A D3 is a D6 halved, rounding up. */
                    die?: {
                        /** @description The natural roll, before any modifier. */
                        value: number;
                        /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                        source: "table" | "platform";
                    };
                    /** @description One D6. A D3 is a D6 halved, rounding up. */
                    reroll?: {
                        /** @description The natural roll, before any modifier. */
                        value: number;
                        /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                        source: "table" | "platform";
                    };
                    /** @description The condition of the bonus's further reward was met. */
                    conditionMet?: boolean;
                };
                /** @description The id of the player who saw the dice rolled at the table. */
                witnessedBy?: string;
                /** @description The battle size's id. */
                size: string;
                /** @description The mission's id. */
                mission?: string;
                /** @description The battle was a skirmish. */
                skirmish?: boolean;
                /** @description The army's points. */
                points: number;
                /** @description The army's Crusade points. */
                crusadePoints: number;
                /** @description How far its Crusade points fell short of the enemy's. 0 if they did not, or if unknown. */
                underdogGap: number;
                /** @description What looked odd, and was accepted. */
                warnings: string[];
            };
            /** @description Once every side has mustered, for the one with fewer Crusade points. */
            underdog?: {
                /** @description In Crusade points. */
                gap: number;
                /** @description How many Blessings it may pick. */
                blessings: number;
            };
            picks?: {
                /** @description Only its own player can see the Agendas yet. */
                sealed: boolean;
                /** @description The ids of its Blessings. */
                blessings: string[];
                /** @description The ids of its Agendas. */
                agendas?: string[];
            };
            /** @description SHA-256 of the seed, published beforehand. */
            commitment?: string;
            /** @description What the platform has rolled for it. */
            rolls: {
                /** @description SHA-256 of the seed, published beforehand. */
                commitment: string;
                /** @description The platform's seed, revealed with the roll. */
                seed: string;
                /** @description The player's own contribution. */
                nonce: string;
                /** @description What the dice were rolled for. */
                purpose: string;
                /** @description Every D6 drawn, in order, re-rolls included. */
                dice: number[];
            }[];
            /** @description A report that awaits a witness. */
            unwitnessed?: {
                /** @description The id of the report. */
                reportId: string;
                /** @description A side's report as it was accepted. */
                side: {
                    /** @description The army. */
                    units: {
                        /** @description The unit's id. */
                        unitId: string;
                        /** @description Enemy units that it destroyed. */
                        kills: number;
                        /** @description Of those, the ones shot. */
                        rangedKills?: number;
                        /** @description Of those, the ones that fell in melee. */
                        meleeKills?: number;
                        /** @description Of those, STRIDING BEHEMOTHS units that were not TITANIC. */
                        behemothKills?: number;
                        /** @description Of those, TITANIC STRIDING BEHEMOTHS units. */
                        titanicBehemothKills?: number;
                        /** @description It was destroyed at the end of the battle. */
                        destroyed: boolean;
                        /** @description One D6. A D3 is a D6 halved, rounding up. */
                        outOfAction?: {
                            /** @description The natural roll, before any modifier. */
                            value: number;
                            /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                            source: "table" | "platform";
                        };
                        /** @description From the enemy's rules, such as -2 for Thunderous Blows. */
                        outOfActionModifier?: number;
                        /** @description The scar taken for a failed test. */
                        scar?: string;
                        /** @description The dice rolled for the scar, re-rolls included. */
                        scarDice?: {
                            /** @description The natural roll, before any modifier. */
                            value: number;
                            /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                            source: "table" | "platform";
                        }[];
                        /** @description The honour lost to a Devastating Blow. */
                        loseHonour?: string;
                        /** @description For a Leader, the id of its Bodyguard unit. */
                        attachedTo?: string;
                        /** @description It is painted. */
                        painted?: boolean;
                        /** @description Its name then. */
                        name: string;
                        /** @description Its datasheet then. */
                        datasheet: string;
                        /** @description Its points then. */
                        points: number;
                        /** @description Its Crusade points then. */
                        crusadePoints: number;
                        /** @description Its honours then. */
                        honours: {
                            /** @description A Battle Trait, Weapon Modifications, a Crusade Relic, an honour of a veteran path, or one from another book. */
                            category: "trait" | "weapon" | "relic" | "veteran" | "other";
                            /** @description The trait's or relic's name. Weapon Modifications go by their weapon's name. */
                            name: string;
                            /** @description The Weapon Modifications. */
                            modifications?: string[];
                            /** @description The id of a relic's tier. */
                            tier?: string;
                            /** @description The weapon that became this relic. */
                            weapon?: string;
                            /** @description The honour that brought this one, which then takes no slot and adds no points. */
                            grantedBy?: string;
                            /** @description What it adds, for an honour that the pack does not know. */
                            crusadePoints?: number;
                        }[];
                        /** @description Its scars then. */
                        scars: string[];
                    }[];
                    /** @description The army's Faction keyword. The force's, unless stated. */
                    faction?: string;
                    /** @description The army's detachment. */
                    detachment?: string;
                    /** @description The Warlord's unit id. The first CHARACTER, unless stated. */
                    warlord?: string;
                    /** @description The part that a side played in the mission. */
                    role?: "attacker" | "defender";
                    /** @description Units added during the battle. They leave no trace on the Order of Battle. */
                    summoned?: string[];
                    /** @description Ids of the units Marked for Greatness. */
                    marked?: string[];
                    /** @description Its Agendas. */
                    agendas?: {
                        /** @description The Agenda's id. */
                        id: string;
                        /** @description Who achieved it. */
                        achievements: {
                            /** @description The unit that achieved it. */
                            unitId: string;
                            /** @description The deed's id. The Agenda's first, unless stated. */
                            deed?: string;
                            /** @description How often. Once, unless stated. */
                            times?: number;
                            /** @description One die for each time, where the XP is rolled for. */
                            dice?: {
                                /** @description The natural roll, before any modifier. */
                                value: number;
                                /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                                source: "table" | "platform";
                            }[];
                        }[];
                    }[];
                    /** @description Its Blessings. */
                    blessings?: {
                        /** @description The Blessing's id. */
                        id: string;
                        /** @description For Mass Devouring: units in the enemy army. */
                        enemyUnits?: number;
                        /** @description For Mass Devouring: those destroyed or Below Half-strength at the end. */
                        enemyUnitsBroken?: number;
                    }[];
                    /** @description The enemy army's Crusade points, for when that side has not filed. */
                    opponentCrusadePoints?: number;
                    /** @description The side's choices for the victor bonus. They count only if its win is confirmed. */
                    victorBonus?: {
                        /** @description The units picked for XP, a further mark or an honour. */
                        unitIds?: string[];
                        /** @description One D6. A D3 is a D6 halved, rounding up. */
                        die?: {
                            /** @description The natural roll, before any modifier. */
                            value: number;
                            /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                            source: "table" | "platform";
                        };
                        /** @description One D6. A D3 is a D6 halved, rounding up. */
                        reroll?: {
                            /** @description The natural roll, before any modifier. */
                            value: number;
                            /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                            source: "table" | "platform";
                        };
                        /** @description The condition of the bonus's further reward was met. */
                        conditionMet?: boolean;
                    };
                    /** @description The id of the player who saw the dice rolled at the table. */
                    witnessedBy?: string;
                    /** @description The battle size's id. */
                    size: string;
                    /** @description The mission's id. */
                    mission?: string;
                    /** @description The battle was a skirmish. */
                    skirmish?: boolean;
                    /** @description The army's points. */
                    points: number;
                    /** @description The army's Crusade points. */
                    crusadePoints: number;
                    /** @description How far its Crusade points fell short of the enemy's. 0 if they did not, or if unknown. */
                    underdogGap: number;
                    /** @description What looked odd, and was accepted. */
                    warnings: string[];
                };
            };
            /** @description A side's report as it was accepted. */
            side?: {
                /** @description The army. */
                units: {
                    /** @description The unit's id. */
                    unitId: string;
                    /** @description Enemy units that it destroyed. */
                    kills: number;
                    /** @description Of those, the ones shot. */
                    rangedKills?: number;
                    /** @description Of those, the ones that fell in melee. */
                    meleeKills?: number;
                    /** @description Of those, STRIDING BEHEMOTHS units that were not TITANIC. */
                    behemothKills?: number;
                    /** @description Of those, TITANIC STRIDING BEHEMOTHS units. */
                    titanicBehemothKills?: number;
                    /** @description It was destroyed at the end of the battle. */
                    destroyed: boolean;
                    /** @description One D6. A D3 is a D6 halved, rounding up. */
                    outOfAction?: {
                        /** @description The natural roll, before any modifier. */
                        value: number;
                        /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                        source: "table" | "platform";
                    };
                    /** @description From the enemy's rules, such as -2 for Thunderous Blows. */
                    outOfActionModifier?: number;
                    /** @description The scar taken for a failed test. */
                    scar?: string;
                    /** @description The dice rolled for the scar, re-rolls included. */
                    scarDice?: {
                        /** @description The natural roll, before any modifier. */
                        value: number;
                        /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                        source: "table" | "platform";
                    }[];
                    /** @description The honour lost to a Devastating Blow. */
                    loseHonour?: string;
                    /** @description For a Leader, the id of its Bodyguard unit. */
                    attachedTo?: string;
                    /** @description It is painted. */
                    painted?: boolean;
                    /** @description Its name then. */
                    name: string;
                    /** @description Its datasheet then. */
                    datasheet: string;
                    /** @description Its points then. */
                    points: number;
                    /** @description Its Crusade points then. */
                    crusadePoints: number;
                    /** @description Its honours then. */
                    honours: {
                        /** @description A Battle Trait, Weapon Modifications, a Crusade Relic, an honour of a veteran path, or one from another book. */
                        category: "trait" | "weapon" | "relic" | "veteran" | "other";
                        /** @description The trait's or relic's name. Weapon Modifications go by their weapon's name. */
                        name: string;
                        /** @description The Weapon Modifications. */
                        modifications?: string[];
                        /** @description The id of a relic's tier. */
                        tier?: string;
                        /** @description The weapon that became this relic. */
                        weapon?: string;
                        /** @description The honour that brought this one, which then takes no slot and adds no points. */
                        grantedBy?: string;
                        /** @description What it adds, for an honour that the pack does not know. */
                        crusadePoints?: number;
                    }[];
                    /** @description Its scars then. */
                    scars: string[];
                }[];
                /** @description The army's Faction keyword. The force's, unless stated. */
                faction?: string;
                /** @description The army's detachment. */
                detachment?: string;
                /** @description The Warlord's unit id. The first CHARACTER, unless stated. */
                warlord?: string;
                /** @description The part that a side played in the mission. */
                role?: "attacker" | "defender";
                /** @description Units added during the battle. They leave no trace on the Order of Battle. */
                summoned?: string[];
                /** @description Ids of the units Marked for Greatness. */
                marked?: string[];
                /** @description Its Agendas. */
                agendas?: {
                    /** @description The Agenda's id. */
                    id: string;
                    /** @description Who achieved it. */
                    achievements: {
                        /** @description The unit that achieved it. */
                        unitId: string;
                        /** @description The deed's id. The Agenda's first, unless stated. */
                        deed?: string;
                        /** @description How often. Once, unless stated. */
                        times?: number;
                        /** @description One die for each time, where the XP is rolled for. */
                        dice?: {
                            /** @description The natural roll, before any modifier. */
                            value: number;
                            /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                            source: "table" | "platform";
                        }[];
                    }[];
                }[];
                /** @description Its Blessings. */
                blessings?: {
                    /** @description The Blessing's id. */
                    id: string;
                    /** @description For Mass Devouring: units in the enemy army. */
                    enemyUnits?: number;
                    /** @description For Mass Devouring: those destroyed or Below Half-strength at the end. */
                    enemyUnitsBroken?: number;
                }[];
                /** @description The enemy army's Crusade points, for when that side has not filed. */
                opponentCrusadePoints?: number;
                /** @description The side's choices for the victor bonus. They count only if its win is confirmed. */
                victorBonus?: {
                    /** @description The units picked for XP, a further mark or an honour. */
                    unitIds?: string[];
                    /** @description One D6. A D3 is a D6 halved, rounding up. */
                    die?: {
                        /** @description The natural roll, before any modifier. */
                        value: number;
                        /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                        source: "table" | "platform";
                    };
                    /** @description One D6. A D3 is a D6 halved, rounding up. */
                    reroll?: {
                        /** @description The natural roll, before any modifier. */
                        value: number;
                        /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                        source: "table" | "platform";
                    };
                    /** @description The condition of the bonus's further reward was met. */
                    conditionMet?: boolean;
                };
                /** @description The id of the player who saw the dice rolled at the table. */
                witnessedBy?: string;
                /** @description The battle size's id. */
                size: string;
                /** @description The mission's id. */
                mission?: string;
                /** @description The battle was a skirmish. */
                skirmish?: boolean;
                /** @description The army's points. */
                points: number;
                /** @description The army's Crusade points. */
                crusadePoints: number;
                /** @description How far its Crusade points fell short of the enemy's. 0 if they did not, or if unknown. */
                underdogGap: number;
                /** @description What looked odd, and was accepted. */
                warnings: string[];
            };
            /** @description Its rewards wait until the result is confirmed. */
            held: boolean;
        };
        BattleStory: {
            /** @description The whole story, as plain text. Empty, it is cleared. */
            text: string;
            /** @description The version that you edited, or 0. It is refused if there is a later one. */
            replaces?: number;
        };
        /**
         * BattleSummary
         * @description A battle in a list.
         */
        BattleSummary: {
            /** @description The id of the battle. */
            battleId: string;
            /** @description The id of its season. */
            seasonId: string;
            /** @description How far the battle has come. A confirmed result goes on counting while it is disputed. One against guests alone is unconfirmed. */
            status: "planned" | "live" | "awaiting-confirmation" | "disputed" | "confirmed" | "unconfirmed" | "voided" | "called-off";
            /** @description The battle size's id. */
            size: string;
            /** @description The mission's id. */
            mission?: string;
            /** @description It is a skirmish. */
            skirmish: boolean;
            /**
             * Format: date-time
             * @description When it was put on record.
             */
            openedAt: string;
            /**
             * Format: date-time
             * @description When it was played.
             */
            playedAt?: string;
            /** @description The id of the force that stated the result first. */
            claimedBy?: string;
            /**
             * Format: date-time
             * @description When the result confirms itself.
             */
            confirmsAt?: string;
            /** @description Who or what confirmed it. Against guests alone, nobody does. */
            confirmedBy?: "opponent" | "organiser" | "deadline" | "nobody";
            /**
             * Format: date-time
             * @description When live play ends by itself.
             */
            liveUntil?: string;
            forces: {
                /** @description The id of the force. */
                forceId: string;
                /** @description Its name today. */
                name: string;
                /** @description Its faction. */
                faction: string;
                /** @description The id of its player today. */
                memberId: string;
                /** @description Forces with the same number are allies. Without one, it fights alone. */
                team?: number;
                /** @description Its score as confirmed or, until then, as claimed. */
                vp?: number;
                /** @description How it fared. */
                outcome?: "win" | "draw" | "loss";
                /** @description Its army's points. */
                points?: number;
                /** @description Its side is filed. */
                filed: boolean;
                /** @description What waits for its player. */
                waitingTo: ("confirm" | "file" | "witness" | "answer")[];
            }[];
            /** @description Players with no account. */
            guests?: {
                /** @description The id of the guest. */
                guestId: string;
                /** @description The name that was given for the guest. */
                name: string;
                /** @description Its faction. */
                faction: string;
                /** @description Forces with the same number are allies. Without one, it fights alone. */
                team?: number;
                /** @description Its score as confirmed or, until then, as claimed. */
                vp?: number;
                /** @description How it fared. */
                outcome?: "win" | "draw" | "loss";
            }[];
            /** @description It is matched play: scores only, with no reports and no Crusade rewards. */
            matchedPlay?: boolean;
            /** @description A guest fought in it, in a league that keeps such battles out of the standings. */
            unranked?: boolean;
        };
        CampaignAlliances: {
            /** @description Every alliance. */
            alliances: {
                /** @description The id of the alliance. */
                allianceId?: string;
                /** @description Its name. */
                name: string;
                /** @description Its colour on the map. */
                colour: "blue" | "red" | "gold" | "green" | "purple" | "orange" | "teal" | "pink";
            }[];
        };
        /**
         * CampaignContender
         * @description An alliance or, in a campaign with none, a force.
         */
        CampaignContender: {
            id: string;
            name: string;
            /** @description Its colour on the map. */
            colour?: "blue" | "red" | "gold" | "green" | "purple" | "orange" | "teal" | "pink";
        };
        /** CampaignLine */
        CampaignLine: {
            amount: number;
            rule: string;
            /** @description The force or site that earned it. */
            subject?: string;
            battleId?: string;
            eventId: string;
            actor: {
                memberId?: string;
            };
            /**
             * Format: date-time
             * @description When it was recorded.
             */
            at: string;
        };
        CampaignMapDrawing: {
            /** @description Every site. */
            sites: {
                /** @description The id of a site, which the organiser chooses. */
                siteId: string;
                /** @description Its name. */
                name: string;
                /** @description From the left edge. */
                x: number;
                /** @description From the top edge. */
                y: number;
                /** @description For whoever holds it at the end of each phase. */
                campaignPoints?: number;
                /** @description What its holder may do. Players apply it at the table. */
                perk?: string;
                /** @description Its first holder: an alliance or, where there are none, a force. */
                startsWith?: string;
            }[];
            /** @description Which sites border which. */
            links: {
                /** @description The id of a site, which the organiser chooses. */
                from: string;
                /** @description The id of a site, which the organiser chooses. */
                to: string;
            }[];
            /** @description A site can be attacked only from one that is linked to it. */
            linkedOnly?: boolean;
        };
        /** CampaignPhase */
        CampaignPhase: {
            phase: number;
            /** @description Its name. */
            name: string;
            /** @description Its last day, in the league's time zone. */
            endsOn?: string;
            /** @description When it ends on that day. Without one, the whole day counts. */
            endTime?: string;
            /** @description It ends once this many battles have been played in it. */
            games?: number;
            /** @description What its winner gains. */
            strategicPoints: number;
            /** @description Added to every force's Supply Limit when it begins, for no RP. */
            supplyRise?: number;
            /**
             * Format: date-time
             * @description The first instant that is no longer in it.
             */
            endsAt?: string;
            /** @description Where the campaign stands. */
            status: "over" | "under-way" | "ahead";
            /** @description The battles played in it, which is what its game count limits. */
            played: number;
            /** @description The battles whose points count in it, after organisers' moves. */
            counted: number;
            /** @description What ended it. */
            endedBy?: "date" | "games" | "season";
            /**
             * Format: date-time
             * @description When it ended.
             */
            endedAt?: string;
            winner?: components["schemas"]["CampaignContender"];
            leader?: components["schemas"]["CampaignContender"];
        };
        CampaignPhases: {
            /** @description Every phase, in order. */
            phases: {
                /** @description Its name. */
                name: string;
                /** @description Its last day, in the league's time zone. */
                endsOn?: string;
                /** @description When it ends on that day. Without one, the whole day counts. */
                endTime?: string;
                /** @description It ends once this many battles have been played in it. */
                games?: number;
                /** @description What its winner gains. */
                strategicPoints: number;
                /** @description Added to every force's Supply Limit when it begins, for no RP. */
                supplyRise?: number;
            }[];
        };
        /**
         * CampaignPlan
         * @description What organisers have set for a season's campaign.
         */
        CampaignPlan: {
            seasonId: string;
            alliances: {
                /** @description The id of the alliance. */
                allianceId: string;
                /** @description Its name. */
                name: string;
                /** @description Its colour on the map. */
                colour: "blue" | "red" | "gold" | "green" | "purple" | "orange" | "teal" | "pink";
            }[];
            phases: {
                /** @description Its name. */
                name: string;
                /** @description Its last day, in the league's time zone. */
                endsOn?: string;
                /** @description When it ends on that day. Without one, the whole day counts. */
                endTime?: string;
                /** @description It ends once this many battles have been played in it. */
                games?: number;
                /** @description What its winner gains. */
                strategicPoints: number;
                /** @description Added to every force's Supply Limit when it begins, for no RP. */
                supplyRise?: number;
            }[];
            /** @description The territories of a campaign. */
            map: {
                /** @description Every site. */
                sites: {
                    /** @description The id of a site, which the organiser chooses. */
                    siteId: string;
                    /** @description Its name. */
                    name: string;
                    /** @description From the left edge. */
                    x: number;
                    /** @description From the top edge. */
                    y: number;
                    /** @description For whoever holds it at the end of each phase. */
                    campaignPoints?: number;
                    /** @description What its holder may do. Players apply it at the table. */
                    perk?: string;
                    /** @description Its first holder: an alliance or, where there are none, a force. */
                    startsWith?: string;
                }[];
                /** @description Which sites border which. */
                links: {
                    /** @description The id of a site, which the organiser chooses. */
                    from: string;
                    /** @description The id of a site, which the organiser chooses. */
                    to: string;
                }[];
                /** @description A site can be attacked only from one that is linked to it. */
                linkedOnly?: boolean;
            };
        };
        /** CampaignProgress */
        CampaignProgress: {
            seasonId: string;
            /** @description The season has alliances, phases or a map. */
            isSetUp: boolean;
            timeZone: string;
            alliances: components["schemas"]["CampaignContender"][];
            /** @description A campaign with none set has one, as long as the season. */
            phases: components["schemas"]["CampaignPhase"][];
            isOver: boolean;
            /** @description Once it is over. Those who are level share it. */
            winners: components["schemas"]["CampaignContender"][];
        };
        /** CampaignTable */
        CampaignTable: {
            rows: components["schemas"]["ContenderRow"][];
            /** @description Pass it as `after` for the next page. */
            next?: string;
        };
        /**
         * CardWithChoice
         * @description A unit with a choice to make.
         */
        CardWithChoice: {
            /** @description The unit's id. */
            unitId: string;
            /** @description Unique within its force. */
            name: string;
            /** @description Honours due for ranks, won by other means, and open to its veteran tally. */
            honoursToChoose: number;
            /** @description Failed Out of Action tests whose scar or lost honour has still to be chosen. */
            setbacksDue?: number;
        };
        /**
         * CardsPreview
         * @description What a correction would do to one force.
         */
        CardsPreview: {
            /** @description The id of the force. */
            forceId: string;
            /** @description The position of the force's latest commit. A preview is stale once it has moved. */
            position: number;
            before: components["schemas"]["ForceCards"];
            after: components["schemas"]["ForceCards"];
            /** @description Every figure that differs. */
            changes: {
                /** @description The id of the unit, unless the force itself differs. */
                unitId?: string;
                /** @description The unit's or force's name. */
                name: string;
                /** @description What differs, such as xp, rank, honours or rp. */
                field: string;
                before: unknown;
                after: unknown;
            }[];
            /** @description The later choices whose standing would change. */
            dependants: {
                /** @description The id of the honour, requisition or grant. */
                choiceId: string;
                /** @description What was chosen. */
                kind: "honour" | "requisition" | "grant" | "counter" | "badge" | "setback" | "late-grant";
                /** @description The id of the unit. */
                unitId?: string;
                /** @description The choice, in words. */
                summary: string;
                /** @description It is revoked, is let stand, or is legal again. */
                outcome: "revoked" | "stands" | "reinstated";
                /** @description The rule that it now breaks. */
                because?: string;
            }[];
            /** @description The rules that its amended side breaks, by its cards at that battle. It would count all the same. */
            brokenRules: string[];
            /** @description How far below 0 its RP would be. */
            rpDebt: number;
        };
        /** Career */
        Career: {
            record: components["schemas"]["PlayerRecord"];
            /** @description The latest season first. */
            forces: components["schemas"]["ForceSeason"][];
        };
        /** CarryOverReport */
        CarryOverReport: {
            /** @description How many forces went on. */
            carried: number;
            /** @description How many had gone on before. */
            already: number;
            /** @description Those that could not, and why. */
            skipped: {
                /** @description The id of the force. */
                forceId: string;
                name: string;
                code: string;
                detail: string;
            }[];
        };
        /**
         * CatalogueStatus
         * @description The catalogue in use, if any. Organisers also see an unpublished upload.
         */
        CatalogueStatus: {
            current?: components["schemas"]["CatalogueVersion"];
            /** @description The latest 50, the newest first. */
            versions: components["schemas"]["CatalogueVersion"][];
            /** @description Some forces have yet to take the newest prices. */
            repricing: boolean;
            upload?: components["schemas"]["CatalogueUpload"];
        };
        /**
         * CatalogueUpload
         * @description Files on their way to becoming a version of the catalogue.
         */
        CatalogueUpload: {
            /** @description The id of the upload. */
            uploadId: string;
            /** @description The file's name. */
            name: string;
            /** @description One that is ready can be previewed and published. */
            status: "reading" | "ready" | "failed";
            progress: {
                done: number;
                total: number;
                file: string;
            };
            /** @description The league's catalogue with this upload in it. */
            summary?: {
                /** @description The game system and its edition. */
                edition: string;
                /** @description How many datasheets it has. */
                datasheets: number;
                /** @description How many Enhancements it has. */
                enhancements: number;
            };
            warnings: {
                code: string;
                message: string;
                file?: string;
                line?: number;
            }[];
            failure?: {
                code: string;
                detail: string;
            };
        };
        /** CatalogueVersion */
        CatalogueVersion: {
            version: number;
            /**
             * Format: date-time
             * @description When it took effect.
             */
            publishedAt: string;
            /** @description The game system and its edition. */
            edition: string;
            /** @description How many datasheets it has. */
            datasheets: number;
            /** @description How many Enhancements it has. */
            enhancements: number;
            /** @description What happens to a force that new prices push over its Supply Limit: it stays over and can add nothing, its limit rises by the difference, or it buys the increases that it needs, on credit if it lacks the RP. */
            policy: "stay-over" | "raise-limit" | "advance-rp";
            /** @description How many forces it repriced. */
            forceCount: number;
        };
        /**
         * Challenge
         * @description `opponent` is the force that was challenged, or that accepted.
         */
        Challenge: {
            /** @description The id of the challenge. */
            challengeId: string;
            /** @description The id of its season. */
            seasonId: string;
            /** @description Where it stands. */
            status: "open" | "accepted" | "declined" | "withdrawn" | "expired";
            /** @description The battle size's id. */
            size: string;
            /**
             * Format: date-time
             * @description When the game is to be played.
             */
            playAt?: string;
            /** @description Plain text. Members only. */
            where?: string;
            /**
             * Format: date-time
             * @description When it lapses, unless it is accepted.
             */
            expiresAt: string;
            challenger: components["schemas"]["Contender"];
            opponent?: components["schemas"]["Contender"];
            /** @description The id of the battle that it opened. */
            battleId?: string;
        };
        ChallengeAcceptance: {
            /** @description The id of the force that you accept with. */
            forceId: string;
        };
        /** Change */
        Change: {
            /** @description The fields that lead to it. An item of a list goes by its id. */
            path: string[];
            /** @description The name of the nearest thing around it that has one. */
            about?: string;
            /** @description What became of it. */
            kind: "added" | "removed" | "changed";
            before?: unknown;
            after?: unknown;
        };
        /**
         * Checkpoint
         * @description A signed statement of a league's whole history up to a point.
         */
        Checkpoint: {
            /** @constant */
            format: 1;
            league: string;
            /** @description How many commits of the league's order it covers. */
            commits: number;
            /** @description How many events those hold. */
            events: number;
            /** @description The digest of those commits in their order. */
            order: string;
            /** @description Where each service's log ends, by name. */
            chains: {
                source: string;
                /** @description Its last commit. */
                position: number;
                /** @description That commit's hash. */
                hash: string;
            }[];
            /** @description In an archive, the link of the line before. */
            archive?: string;
            signedAt: string;
            /** @description The host's Ed25519 public key. */
            publicKey: string;
            /** @description Ed25519, over all the other fields. */
            signature: string;
        };
        ChoiceRetraction: {
            /** @description Why. The league's members can read it. */
            reason?: string;
            /** @description Later honours and requisitions that stand although unearned. */
            letStand?: string[];
            /** @description A preview's position. It is refused if the force has moved on. */
            position?: number;
        };
        ChosenApplicants: {
            memberIds: string[];
        };
        /** ClosingPreview */
        ClosingPreview: {
            /** @description Empty when nothing is pending. */
            groups: {
                /** @description What closing does. It leaves the disputed, and the unreported whose dice were rolled. */
                fate: "disputed" | "unreported" | "confirmed" | "called-off";
                /** @description How many battles. */
                total: number;
                /** @description Up to 50 of them. */
                battles: {
                    /** @description The id of the battle. */
                    battleId: string;
                    sides: {
                        /** @description The force's name. */
                        name: string;
                        /** @description Its score, as reported. */
                        vp?: number;
                    }[];
                }[];
            }[];
        };
        /**
         * CloudEvent
         * @description An event in the structured form of CloudEvents 1.0.
         */
        CloudEvent: {
            /** @constant */
            specversion: "1.0";
            /** @description Unique within the league, such as `roster.12.0`. */
            id: string;
            /** @description `/leagues/` and the league's id. */
            source: string;
            /** @description Its name and version, such as `warledger.BattleConfirmed.v1`. */
            type: string;
            /** @description The stream that it belongs to, such as `battle/battle_…`. */
            subject: string;
            /**
             * Format: date-time
             * @description When it was recorded.
             */
            time: string;
            /** @constant */
            datacontenttype: "application/json";
            /** @description Its place in the league's order, with no gaps. It is the cursor. */
            number: number;
            /** @description The same number, padded so that it sorts as text. */
            sequence: string;
            /** @description The commit that began its chain of causes. */
            correlationid: string;
            /** @description The commit that it answers. A command has none. */
            causationid?: string;
            /** @description The member who set it going, if one did. */
            actor?: string;
            data: {
                [key: string]: unknown;
            };
        };
        ClubChoice: {
            /** @description The club's name. */
            club?: string;
        };
        /** Competition */
        Competition: {
            competitionId: string;
            seasonId: string;
            /** @description The competition's name. */
            name: string;
            /** @description How opponents are found. */
            format: "swiss" | "pods" | "knockout" | "ladder";
            /** @description The id of the battle size whose win a bye or a forfeit is worth. */
            size: string;
            /** @description The VP that a bye or a forfeit gives the winner. */
            walkoverVp: number;
            /** @description Whether a fixture with no report is forfeited, or waits for an organiser. */
            atDeadline: "forfeit" | "wait";
            /** @description Swiss: who is kept apart where possible. */
            avoid?: ("club" | "alliance")[];
            /** @description Pods: how many go up from a pod, and how many down. */
            moves?: number;
            /** @description Knockout: what follows a drawn game. */
            draws?: "higher-seed" | "replay";
            /** @description Ladder: how many places up a force can challenge. */
            reach?: number;
            /** @description Ladder: each force's challenges in a calendar month. */
            challengesPerMonth?: number;
            /** @description Ladder: the days in which a challenge must be played. */
            challengeDays?: number;
            entrants: number;
            pods?: number;
            /** @description Forces that join the season later are paired too. */
            open: boolean;
            rounds: {
                roundId: string;
                number: number;
                title: string;
                /**
                 * Format: date-time
                 * @description When its results must have been reported.
                 */
                deadline: string;
                seed: string;
                /** @description The pairings differ from those that the seed gave. */
                adjusted: boolean;
                fixtures: number;
                unfinished: number;
            }[];
            /** @description The winner of a knockout's final. */
            champion?: {
                forceId: string;
                name: string;
                faction: string;
                memberId: string;
            };
        };
        CompetitionChanges: {
            /** @description The id of the battle size whose win a bye or a forfeit is worth. */
            size?: string;
            /** @description The VP that a bye or a forfeit gives the winner. */
            walkoverVp?: number;
            /** @description Whether a fixture with no report is forfeited, or waits for an organiser. */
            atDeadline?: "forfeit" | "wait";
            /** @description Swiss: who is kept apart where possible. */
            avoid?: ("club" | "alliance")[];
            /** @description Pods: how many go up from a pod, and how many down. */
            moves?: number;
            /** @description Knockout: what follows a drawn game. */
            draws?: "higher-seed" | "replay";
            /** @description Ladder: how many places up a force can challenge. */
            reach?: number;
            /** @description Ladder: each force's challenges in a calendar month. */
            challengesPerMonth?: number;
            /** @description Ladder: the days in which a challenge must be played. */
            challengeDays?: number;
            /** @description The competition's name. */
            name?: string;
        };
        /** CompetitionRow */
        CompetitionRow: {
            forceId: string;
            name: string;
            faction: string;
            memberId: string;
            /** @description Within its pod, if it has one. Forces that are level share one. */
            rank: number;
            pod?: number;
            /** @description Where its place in the pod leads. */
            move?: "up" | "down";
            wins: number;
            draws: number;
            losses: number;
            /** @description 2 for a win and 1 for a draw. */
            points: number;
            vp: number;
            vpAgainst: number;
            /** @description The mean wins of its distinct opponents. */
            opponentsWins: number;
        };
        Concession: {
            /** @description The id of the force that concedes. */
            forceId: string;
        };
        /**
         * Contender
         * @description A force as it is today. In matched play it has no supply or Crusade points.
         */
        Contender: {
            /** @description The id of the force. */
            forceId: string;
            /** @description The id of its player. */
            memberId: string;
            /** @description Its name. */
            name: string;
            /** @description Its faction. */
            faction: string;
            /** @description Whether a force is playing. */
            attendance: "active" | "on-leave" | "dropped";
            /** @description The points of its units. */
            supplyUsed?: number;
            /** @description Its Supply Limit. */
            supplyLimit?: number;
            /** @description The Crusade points of all its units. */
            crusadePoints?: number;
        };
        /** ContenderRow */
        ContenderRow: {
            id: string;
            name: string;
            /** @description Its colour on the map. */
            colour?: "blue" | "red" | "gold" | "green" | "purple" | "orange" | "teal" | "pink";
            /** @description By strategic points. Those who are level share one. */
            rank: number;
            strategicPoints: number;
            /** @description How many it holds. */
            sites: number;
            phases: {
                campaignPoints: number;
                wins: number;
            }[];
        };
        CounterChange: {
            /** @description The counter's id. */
            counter: string;
            /** @description The id of the unit that keeps it. */
            unitId?: string;
            /** @description Added to it. */
            amount: number;
        };
        /**
         * CrusadeCard
         * @description A Crusade card, with all that follows from it.
         */
        CrusadeCard: {
            /** @description The unit's id. */
            unitId: string;
            /** @description Unique within its force. */
            name: string;
            /** @description Its datasheet's name. */
            datasheet: string;
            /** @description Its whole cost, with wargear and any Enhancement. */
            points: number;
            /** @description How many models it has. */
            models: number;
            /** @description Its datasheet's keywords. */
            keywords: string[];
            /** @description Its Faction keywords. */
            factionKeywords: string[];
            /** @description Keywords chosen when it joined, such as its Chapter. */
            selectableKeywords: string[];
            /** @description Keywords that a detachment gives it. */
            grantedKeywords: string[];
            /** @description Its weapons. */
            weapons: string[];
            /** @description Its other wargear. */
            wargear: string[];
            /** @description Its Enhancement. */
            enhancement?: string;
            /** @description Shared by the parts of a split unit, which are fielded together. */
            splitGroup?: string;
            /** @description Its models. */
            composition?: {
                /** @description The model. */
                name: string;
                /** @description How many. */
                count: number;
            }[];
            /** @description Rules that it selects before a battle. */
            selectedRules?: string[];
            /** @description Experience points. */
            xp: number;
            /** @description Ranks that it has gained. A rank lost to a penalty is not rewarded twice. */
            promotions: number;
            /** @description Combat tallies. */
            tallies: {
                /** @description Battles that it took part in. */
                battles: number;
                /** @description Battles that it survived. */
                survived: number;
                /** @description Enemy units destroyed. */
                kills: number;
                /** @description Of those, the ones known to have been shot. */
                rangedKills: number;
                /** @description Of those, the ones known to have fallen in melee. */
                meleeKills: number;
                /** @description Times that it achieved an Agenda. */
                agendas: number;
            };
            /** @description The honours that it holds. */
            honours: {
                /** @description A Battle Trait, Weapon Modifications, a Crusade Relic, an honour of a veteran path, or one from another book. */
                category: "trait" | "weapon" | "relic" | "veteran" | "other";
                /** @description The trait's or relic's name. Weapon Modifications go by their weapon's name. */
                name: string;
                /** @description The Weapon Modifications. */
                modifications?: string[];
                /** @description The id of a relic's tier. */
                tier?: string;
                /** @description The weapon that became this relic. */
                weapon?: string;
                /** @description The honour that brought this one, which then takes no slot and adds no points. */
                grantedBy?: string;
                /** @description What it adds, for an honour that the pack does not know. */
                crusadePoints?: number;
            }[];
            /** @description Honours earned by rank and not yet chosen. */
            honoursDue: number;
            /** @description Honours won by other means and not yet chosen. */
            bonusHonours: {
                /** @description What won it. */
                source: string;
                /** @description A Battle Trait, Weapon Modifications, a Crusade Relic, an honour of a veteran path, or one from another book. */
                category?: "trait" | "weapon" | "relic" | "veteran" | "other";
            }[];
            /** @description Its Battle Scars. */
            scars: string[];
            /** @description Failed Out of Action tests whose scar or lost honour has still to be chosen. */
            setbacksDue?: number;
            /** @description Its campaign badges. */
            badges: string[];
            /** @description Lasting upgrades bought with requisitions. */
            upgrades: string[];
            /** @description Its XP is uncapped and its limit of honours raised. */
            legendaryVeterans?: boolean;
            /** @description The veteran path that it follows. */
            veteran?: {
                /** @description The path's id. */
                path: string;
                /** @description The path's keyword. */
                keyword: string;
                /** @description Its tally marks. */
                tally: number;
            };
            /** @description Its faction counters. */
            counters: {
                /** @description Its id. */
                id: string;
                /** @description Its name. */
                name: string;
                /** @description Its value. */
                value: number;
            }[];
            /** @description Its rank. */
            rank: string;
            /** @description The XP of the next rank that it can reach. */
            nextRankAt?: number;
            /** @description The most XP that it can have. */
            xpCap?: number;
            /** @description From the honours and scars now on the card. */
            crusadePoints: number;
            /** @description The most honours that it can hold. */
            honourLimit: number;
            /** @description Honours due for ranks, won by other means, and open to its veteran tally. */
            honoursToChoose: number;
            /** @description Why it never gains XP, if that is so. */
            gainsNoExperience?: string;
            /** @description How it left the force. */
            departed?: "removed" | "lost";
        };
        /**
         * CrusadePack
         * @description Every number and table of Crusade.
         */
        CrusadePack: {
            /** @description The pack's id. */
            id: string;
            /** @description A pack never changes; errata make the next version. */
            version: number;
            /** @description Its name. */
            name: string;
            /** @description The Order of Battle. */
            force: {
                /** @description RP of a new force. */
                startingRp: number;
                /** @description RP beyond this are lost. */
                maxRp: number;
                /** @description RP for playing a battle, whatever its result. */
                rpPerBattle: number;
                /** @description Supply Limit of a new force. */
                startingSupplyLimit: number;
            };
            /** @description Experience points. */
            experience: {
                /** @description XP for taking part. */
                battleExperience: number;
                /** @description XP each time that the Units Destroyed tally reaches a multiple of killsPerAward. */
                dealersOfDeath: number;
                /** @description Kills for each award of Dealers of Death, counted across battles. */
                killsPerAward: number;
                /** @description XP for being Marked for Greatness. */
                markedForGreatness: number;
                /** @description Units that a side can mark. */
                marksPerBattle: number;
                /** @description The most XP for a unit that is neither a CHARACTER nor Legendary Veterans. */
                cap: number;
                /** @description Keywords of units that gain no XP, honours or scars. */
                neverGainedBy: string[];
            };
            /** @description From the lowest, which starts at 0 XP. */
            ranks: {
                /** @description Its name. */
                name: string;
                /** @description The XP at which it is gained. */
                minXp: number;
            }[];
            /** @description Battle Honours. */
            honours: {
                /** @description Honours that each rank makes due. */
                perRank: number;
                /** @description The most honours on a card. */
                limit: number;
                /** @description The same, for a CHARACTER or Legendary Veterans. */
                raisedLimit: number;
                /** @description What an honour adds. */
                crusadePoints: number;
                /** @description The same, for a TITANIC unit. */
                titanicCrusadePoints: number;
                /** @description Different modifications that one honour gives a weapon. */
                modificationsPerWeapon: number;
            };
            /** @description Tables of Battle Traits. */
            traitTables: {
                /** @description Its lasting id. */
                id: string;
                /** @description The name that players know it by. */
                name: string;
                /** @description What it does, in brief. */
                summary?: string;
                /** @description What no public source confirms about it. */
                unconfirmed?: string;
                /** @description A condition on keywords. An empty one is always met. */
                units: {
                    /** @description At least one of these keywords is needed. */
                    anyOf?: string[];
                    /** @description None of these keywords is allowed. */
                    noneOf?: string[];
                };
                /** @description Its rows, in dice order. */
                traits: {
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description How many faces of the die select this row. One, unless stated. */
                    faces?: number;
                    /** @description Multiplies the veteran tally marks that kills earn. */
                    veteranTallyMultiplier?: number;
                    /** @description The veteran path of which the unit gains one honour for free. */
                    grantsHonourOfPath?: string;
                }[];
            }[];
            /** @description In dice order. */
            weaponModifications: {
                /** @description The name that players know it by. */
                name: string;
                /** @description What it does, in brief. */
                summary?: string;
                /** @description What no public source confirms about it. */
                unconfirmed?: string;
                /** @description How many faces of the die select this row. One, unless stated. */
                faces?: number;
            }[];
            /** @description Categories of Crusade Relics. */
            relicTiers: {
                /** @description Its lasting id. */
                id: string;
                /** @description The name that players know it by. */
                name: string;
                /** @description What it does, in brief. */
                summary?: string;
                /** @description What no public source confirms about it. */
                unconfirmed?: string;
                /** @description The lowest rank that may take one. */
                minRank?: string;
                /** @description What a relic of this tier adds, in place of the usual amount. */
                crusadePoints: number;
            }[];
            /** @description Crusade Relics. */
            relics: {
                /** @description The name that players know it by. */
                name: string;
                /** @description What it does, in brief. */
                summary?: string;
                /** @description What no public source confirms about it. */
                unconfirmed?: string;
                /** @description The tier's id. */
                tier: string;
                /** @description A condition on keywords. An empty one is always met. */
                units?: {
                    /** @description At least one of these keywords is needed. */
                    anyOf?: string[];
                    /** @description None of these keywords is allowed. */
                    noneOf?: string[];
                };
                /** @description One of the bearer's weapons becomes the relic. */
                upgradesWeapon?: boolean;
            }[];
            /** @description Out of Action tests. */
            outOfAction: {
                /** @description The lowest modified roll that passes. */
                passOn: number;
                /** @description The most scars on a card. */
                maxScars: number;
                /** @description What a scar adds. */
                scarCrusadePoints: number;
            };
            /** @description Battle Scars, in dice order. */
            scars: {
                /** @description The name that players know it by. */
                name: string;
                /** @description What it does, in brief. */
                summary?: string;
                /** @description What no public source confirms about it. */
                unconfirmed?: string;
                /** @description How many faces of the die select this row. One, unless stated. */
                faces?: number;
                /** @description Added to the unit's Out of Action rolls. */
                outOfActionModifier?: number;
                /** @description The unit cannot be Marked for Greatness. */
                barsMarking?: boolean;
                /** @description The unit cannot be part of an Attached unit. */
                barsAttaching?: boolean;
                /** @description The unit cannot be given an Enhancement. */
                barsEnhancement?: boolean;
            }[];
            /** @description Requisitions. */
            requisitions: {
                /** @description Its lasting id. */
                id: string;
                /** @description The name that players know it by. */
                name: string;
                /** @description What it does, in brief. */
                summary?: string;
                /** @description What no public source confirms about it. */
                unconfirmed?: string;
                /** @description The procedure that it follows. One of kind "effects" does nothing but its effects. */
                kind: "effects" | "enhancement" | "legendary-veterans" | "rearm" | "repair" | "recruits" | "veteran-path";
                /** @description Whether it can be bought. */
                enabled: boolean;
                /** @description The price of a requisition. */
                price: {
                    /** @description RP that it always costs. */
                    base: number;
                    /** @description Adds 1 RP for the unit's honours or the force's Enhancements. */
                    per?: "honour" | "enhancement";
                    /** @description How many of those add 1 RP, rounding up. One, unless stated. */
                    every?: number;
                    /** @description The most that it can cost. */
                    max?: number;
                };
                /** @description Simple effects, which any requisition may have. */
                effects?: {
                    /** @description RP gained. */
                    rp?: number;
                    /** @description Added to the Supply Limit. */
                    supplyLimit?: number;
                    /** @description XP for the chosen unit. */
                    xp?: number;
                    /** @description Counters. */
                    counters?: {
                        /** @description The counter's id. */
                        id: string;
                        /** @description Added to it. */
                        amount: number;
                    }[];
                };
                /** @description A condition on keywords. An empty one is always met. */
                units?: {
                    /** @description At least one of these keywords is needed. */
                    anyOf?: string[];
                    /** @description None of these keywords is allowed. */
                    noneOf?: string[];
                };
                /** @description The lowest rank that the chosen unit may have. */
                minRank?: string;
                /** @description Only forces of these factions can buy it. */
                factions?: string[];
            }[];
            /** @description The veteran tally. */
            veterans: {
                /** @description Tally marks for an enemy unit destroyed. */
                marksPerKill: number;
                /** @description Marks instead, for a STRIDING BEHEMOTHS unit. */
                marksPerBehemoth: number;
                /** @description Marks instead, if it is also TITANIC. */
                marksPerTitanicBehemoth: number;
                /** @description The tally at which it can be reset for an honour. */
                marksPerHonour: number;
                /** @description What no public source confirms. */
                unconfirmed?: string;
            };
            /** @description Veteran paths. */
            veteranPaths: {
                /** @description Its lasting id. */
                id: string;
                /** @description The name that players know it by. */
                name: string;
                /** @description What it does, in brief. */
                summary?: string;
                /** @description What no public source confirms about it. */
                unconfirmed?: string;
                /** @description The keyword that its units gain. */
                keyword: string;
                /** @description A condition on keywords. An empty one is always met. */
                units: {
                    /** @description At least one of these keywords is needed. */
                    anyOf?: string[];
                    /** @description None of these keywords is allowed. */
                    noneOf?: string[];
                };
                /** @description The first comes with joining; the rest in any order. */
                honours: {
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                }[];
            }[];
            /** @description Faction counters. */
            counters: {
                /** @description Its lasting id. */
                id: string;
                /** @description The name that players know it by. */
                name: string;
                /** @description What it does, in brief. */
                summary?: string;
                /** @description What no public source confirms about it. */
                unconfirmed?: string;
                /** @description Whether the force keeps one, or each unit. */
                scope: "force" | "unit";
                /** @description Only forces of these factions keep it. */
                factions?: string[];
                /** @description Its first value. 0, unless stated. */
                start?: number;
                /** @description Its lowest value. 0, unless stated. */
                min?: number;
                /** @description Its highest value. */
                max?: number;
                /** @description Added after each battle. */
                perBattle?: number;
                /** @description Added after each victory. */
                perVictory?: number;
            }[];
            /** @description Battle sizes, from the smallest. */
            battleSizes: {
                /** @description Its lasting id. */
                id: string;
                /** @description The name that players know it by. */
                name: string;
                /** @description What it does, in brief. */
                summary?: string;
                /** @description What no public source confirms about it. */
                unconfirmed?: string;
                /** @description The most that an army may cost. */
                points: number;
                /** @description Campaign points for a battle of this size. */
                campaignPoints: {
                    /** @description For a win. */
                    win: number;
                    /** @description For a draw. */
                    draw: number;
                    /** @description For a loss. */
                    loss: number;
                };
            }[];
            /** @description Mustering an army. */
            muster: {
                /** @description Units of one datasheet in an army. */
                datasheetLimit: number;
                /** @description The same, for units with one of raisedLimitKeywords. */
                raisedDatasheetLimit: number;
                /** @description Keywords that raise the limit. */
                raisedLimitKeywords: string[];
                /** @description Leaders that can be attached to one Bodyguard unit. */
                leadersPerUnit: number;
                /** @description Faction keywords that any army may include. */
                alliedFactions: string[];
            };
            /** @description Detachments with limits. An army may name any other, and then has none. */
            detachments: {
                /** @description Its lasting id. */
                id: string;
                /** @description The name that players know it by. */
                name: string;
                /** @description What it does, in brief. */
                summary?: string;
                /** @description What no public source confirms about it. */
                unconfirmed?: string;
                /** @description Keywords or datasheets, of each of which the army needs a unit. */
                mustInclude?: string[];
                /** @description Keywords or datasheets that no unit in the army may have. */
                cannotInclude?: string[];
            }[];
            /** @description Blessings for the army with fewer Crusade points, from the smallest gap. */
            underdog: {
                /** @description The smallest gap in Crusade points. */
                minGap: number;
                /** @description Blessings. */
                blessings: number;
            }[];
            /** @description Crusade Blessings. */
            blessings: {
                /** @description Its lasting id. */
                id: string;
                /** @description The name that players know it by. */
                name: string;
                /** @description What it does, in brief. */
                summary?: string;
                /** @description What no public source confirms about it. */
                unconfirmed?: string;
                /** @description A condition on keywords. An empty one is always met. */
                army?: {
                    /** @description At least one of these keywords is needed. */
                    anyOf?: string[];
                    /** @description None of these keywords is allowed. */
                    noneOf?: string[];
                };
                /** @description Agendas beyond the usual number. */
                extraAgendas?: number;
                /** @description XP for each unit that was not destroyed. */
                survivorXp?: number;
                /** @description RP if half or more of the enemy units end destroyed or Below Half-strength. */
                rpForHalf?: number;
                /** @description RP instead, if all of them do. */
                rpForAll?: number;
            }[];
            /** @description Agendas. */
            agendas: {
                /** @description Its lasting id. */
                id: string;
                /** @description The name that players know it by. */
                name: string;
                /** @description What it does, in brief. */
                summary?: string;
                /** @description What no public source confirms about it. */
                unconfirmed?: string;
                /** @description A condition on keywords. An empty one is always met. */
                army?: {
                    /** @description At least one of these keywords is needed. */
                    anyOf?: string[];
                    /** @description None of these keywords is allowed. */
                    noneOf?: string[];
                };
                /** @description A condition on keywords. An empty one is always met. */
                units?: {
                    /** @description At least one of these keywords is needed. */
                    anyOf?: string[];
                    /** @description None of these keywords is allowed. */
                    noneOf?: string[];
                };
                /** @description A report that names none means the first. */
                deeds: {
                    /** @description Its lasting id. */
                    id: string;
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description XP each time that a unit does it. */
                    xp: number;
                    /** @description XP for each face of a D6, in its place. */
                    xpByRoll?: number[];
                }[];
                /** @description How often the whole army can achieve it. */
                maxTimes?: number;
                /** @description No unit achieves it twice. */
                oncePerUnit?: boolean;
                /** @description A destroyed unit cannot achieve it. */
                survivorsOnly?: boolean;
            }[];
            /** @description Missions, in dice order within each table. */
            missions: {
                /** @description Its lasting id. */
                id: string;
                /** @description The name that players know it by. */
                name: string;
                /** @description What it does, in brief. */
                summary?: string;
                /** @description What no public source confirms about it. */
                unconfirmed?: string;
                /** @description The table that it is rolled on. */
                table?: string;
                /** @description How many faces of the die select this row. One, unless stated. */
                faces?: number;
                /** @description Ids of the battle sizes that it is meant for. */
                sizes?: string[];
                /** @description What the victor gains. A draw gives it to nobody. */
                victorBonus: {
                    /** @description Supply Limit, RP, XP, a further mark, an honour, free requisitions, or XP for the next unit added. */
                    kind: "supply" | "rp" | "xp" | "mark" | "honour" | "free-requisition" | "recruit-xp";
                    /** @description The part that a side played in the mission. */
                    role?: "attacker" | "defender";
                    /** @description How much, or how many. */
                    amount?: number;
                    /** @description A D3 is added to the amount. */
                    plusD3?: boolean;
                    /** @description The D3 may be re-rolled with more than this many times the loser's VP. */
                    rerollAboveVpRatio?: number;
                    /** @description How many units can be picked. Any number, unless stated. */
                    maxUnits?: number;
                    /** @description A condition on keywords. An empty one is always met. */
                    units?: {
                        /** @description At least one of these keywords is needed. */
                        anyOf?: string[];
                        /** @description None of these keywords is allowed. */
                        noneOf?: string[];
                    };
                    /** @description A destroyed unit cannot be picked. */
                    survivorsOnly?: boolean;
                    /** @description Given only if the report says that the mission's condition was met. */
                    conditional?: boolean;
                    /** @description A Battle Trait, Weapon Modifications, a Crusade Relic, an honour of a veteran path, or one from another book. */
                    category?: "trait" | "weapon" | "relic" | "veteran" | "other";
                    /** @description The free requisition's id. */
                    requisition?: string;
                }[];
            }[];
            /** @description The campaign. */
            campaign: {
                /** @description The badge of every unit that has fought in the campaign. */
                badge?: string;
                /** @description For winning each phase, in order. */
                strategicPoints: number[];
            };
            /** @description Scores and ratings. */
            scoring: {
                /** @description The highest score in a battle. */
                maxVp: number;
                /** @description VP for a painted army, unless policies.paintedXp takes their place. */
                paintedVp: number;
                /** @description The 20-0 table, from the smallest difference. */
                twentyNil: {
                    /** @description The smallest difference in VP. */
                    minDifference: number;
                    /** @description For the higher scorer. */
                    higher: number;
                    /** @description For the lower scorer. */
                    lower: number;
                }[];
                /** @description Elo ratings. */
                elo: {
                    /** @description A first rating. */
                    start: number;
                    /** @description The K factor. */
                    k: number;
                };
            };
            /** @description How a league plays. */
            policies: {
                /** @description Players may choose or roll; must roll; or roll two results and keep one. */
                honourSelection: "choose" | "roll" | "roll-two-keep-one";
                /** @description Players may choose or roll; must roll; or roll two results and keep one. */
                scarSelection: "choose" | "roll" | "roll-two-keep-one";
                /** @description Epic Heroes can be neither added nor fielded. */
                noEpicHeroes: boolean;
                /** @description XP for each fielded, painted unit. Above 0, it takes the place of the VP for a painted army. */
                paintedXp: number;
                /** @description A skirmish gives half the XP and campaign points. XP rounds up, for each unit. */
                halfValueSkirmishes: boolean;
                /** @description Dice rolled at the table count only once another player has witnessed them. */
                witnessedRolls: boolean;
                /** @description Players cannot add, remove or refit units. */
                rosterLocked: boolean;
                /** @description How many Agendas a side picks. 0 turns them off. */
                agendas: number;
            };
        };
        /** Datasheet */
        Datasheet: {
            /** @description Unique within its faction. */
            name: string;
            /** @description The army whose book it is in. */
            faction: string;
            /** @description Its Faction keywords. */
            factionKeywords: string[];
            /** @description Its other keywords. */
            keywords: string[];
            /** @description Its model profiles. The first is the one that models start with. */
            models: {
                /** @description The model. */
                name: string;
                /** @description Its figures, in printed order. */
                characteristics: {
                    /** @description Its column, such as T or AP. */
                    name: string;
                    /** @description The figure as printed, such as 3+ or D6. */
                    value: string;
                }[];
                /** @description Keywords or types that only this model has. */
                keywords?: string[];
                /** @description The names of rules that only this model has. */
                rules?: string[];
            }[];
            /** @description The profiles of the weapons that it can carry. */
            weapons: {
                /** @description The weapon, and after " - " its mode if it has several. */
                name: string;
                /** @description How it is used. */
                kind: "ranged" | "melee";
                /** @description Its figures, in printed order. */
                characteristics: {
                    /** @description Its column, such as T or AP. */
                    name: string;
                    /** @description The figure as printed, such as 3+ or D6. */
                    value: string;
                }[];
                /** @description The names of its abilities. */
                abilities: string[];
            }[];
            /** @description Its legal sizes. Empty when the catalogue gives no price. */
            sizes: {
                /** @description The fewest models at this price. */
                minModels: number;
                /** @description The most models at this price. */
                maxModels: number;
                /** @description The price with the fewest models. */
                points: number;
                /** @description What each further model adds. */
                pointsPerExtraModel?: number;
                /** @description The price holds from this copy of the unit in an army onwards. */
                fromCopy?: number;
                /** @description Tells apart two prices for the same number of models. */
                label?: string;
            }[];
            /** @description Its priced options. */
            options: {
                /** @description Unique within its datasheet. */
                name: string;
                /** @description Whether each model takes one choice, or the unit takes any of them. */
                per: "model" | "unit";
                /** @description A choice is wargear, a rule, or a profile that the model swaps to. */
                gives: "wargear" | "rule" | "model";
                /** @description How many times the whole unit may take the option. */
                max?: number;
                /** @description The wargear that is given up. */
                replaces?: string;
                /** @description What it offers. */
                choices?: {
                    /** @description What is taken. */
                    name: string;
                    /** @description What it adds, each time that it is taken. */
                    points: number;
                }[];
                /** @description The datasheet's lists that it also offers. */
                lists?: string[];
            }[];
            /** @description The datasheets that it can be attached to. */
            leads: string[];
            /** @description The lists that its options draw on. */
            lists?: {
                /** @description Its name. */
                name: string;
                /** @description What it offers. */
                choices: {
                    /** @description What is taken. */
                    name: string;
                    /** @description What it adds, each time that it is taken. */
                    points: number;
                }[];
            }[];
            /** @description What every model starts with. */
            wargear?: string[];
            /** @description The names of its rules. */
            rules?: string[];
            /** @description Its part in an attached unit. */
            attachesAs?: "leader" | "support";
            /** @description It is a Legends datasheet. */
            legends?: boolean;
            /** @description It is bought as one unit, and each model is its own unit in battle. */
            eachModelIsAUnit?: boolean;
        };
        /** DepartedUnit */
        DepartedUnit: {
            /** @description The id of the unit. */
            unitId: string;
            /** @description Unique within its force. */
            name: string;
            /** @description Its datasheet's name. */
            datasheet: string;
            /** @description Its whole cost, with wargear and any Enhancement. */
            points: number;
            /** @description How many models it has. */
            models: number;
            /** @description Its datasheet's keywords. */
            keywords: string[];
            /** @description Its Faction keywords. */
            factionKeywords: string[];
            /** @description Keywords chosen when it joined, such as its Chapter. */
            selectableKeywords: string[];
            /** @description Keywords that a detachment gives it. */
            grantedKeywords: string[];
            /** @description Its weapons. */
            weapons: string[];
            /** @description Its other wargear. */
            wargear: string[];
            /** @description Its Enhancement. */
            enhancement?: string;
            /** @description Shared by the parts of a split unit, which are fielded together. */
            splitGroup?: string;
            /** @description Its models. */
            composition?: {
                /** @description The model. */
                name: string;
                /** @description How many. */
                count: number;
            }[];
            /** @description Rules that it selects before a battle. */
            selectedRules?: string[];
            /** @description The player's notes. */
            notes?: string;
            /** @description Only a removal can be retracted. */
            departed: "removed" | "lost";
        };
        /** Difference */
        Difference: {
            changes: components["schemas"]["Change"][];
        };
        /**
         * Dispute
         * @description A dispute, with the force that opened it and any scores that it gave.
         */
        Dispute: {
            /** @description The id of the dispute. */
            disputeId: string;
            /** @description The id of the force. */
            forceId: string;
            /**
             * Format: date-time
             * @description When.
             */
            at: string;
            /** @description The id of the member who did it. */
            memberId?: string;
            /** @description What became of it. */
            status: "open" | "withdrawn" | "ruled";
            /** @description The score of every force and guest. Allies share one, so a request can give it for any of them. */
            scores?: {
                /** @description The id of the force or guest. */
                forceId: string;
                /** @description Its final score. */
                vp: number;
                /** @description It won, whatever the scores. If any side says so, all that do not have lost. */
                won?: boolean;
            }[];
            statements: {
                /** @description The id of the statement. */
                statementId: string;
                /** @description The id of the force. */
                forceId: string;
                /**
                 * Format: date-time
                 * @description When.
                 */
                at: string;
                /** @description The id of the member who did it. */
                memberId?: string;
                /** @description Left out if it is hidden. */
                text?: string;
                /** @description An organiser hid it. */
                hidden: boolean;
            }[];
        };
        /**
         * Entry
         * @description An entrant, with its list if the caller may read it.
         */
        Entry: {
            /** @description The id of the entrant. */
            forceId: string;
            /** @description The id of its season. */
            seasonId: string;
            /** @description The id of its player. */
            memberId: string;
            /** @description Its name. */
            name: string;
            /** @description Its faction. */
            faction: string;
            /** @description How its list stands. */
            status: "missing" | "waiting" | "approved" | "rejected";
            /** @description Its list came after the deadline. */
            late: boolean;
            /** @description Everybody can read its list. */
            revealed: boolean;
            /** @description It can submit a list now. */
            open: boolean;
            /** @description Its sealed list did not come with a restored archive. */
            lost?: boolean;
            /** @description The salted digest of its list, which is kept beside the log. */
            listDigest?: string;
            /** @description A matched-play army list. */
            list?: {
                /** @description The faction keyword that most of its units share. */
                faction?: string;
                /** @description Its detachment. */
                detachment?: string;
                /** @description The sum of its units' points. */
                points: number;
                /** @description Its units. */
                units: {
                    /** @description Unique within the list. */
                    name: string;
                    /** @description Its datasheet's name. */
                    datasheet: string;
                    /** @description Its whole cost. */
                    points: number;
                    /** @description How many models it has. */
                    models: number;
                    /** @description Its keywords, in upper case, as far as the list or the catalogue gives them. */
                    keywords: string[];
                    /** @description Its weapons and other wargear. */
                    wargear: string[];
                    /** @description Its Enhancement. */
                    enhancement?: string;
                    /** @description It is the Warlord. */
                    warlord?: boolean;
                }[];
            };
            /** @description The points limit has since been set below it. */
            overLimit?: boolean;
            /** @description What to check. For its player and organisers. */
            warnings?: string[];
            /** @description Why it was rejected. For its player and organisers. */
            reason?: string;
        };
        /** EventTrail */
        EventTrail: {
            event: components["schemas"]["TimelineEntry"];
            /** @description What led to it, from the command that began it all. */
            causes: components["schemas"]["TimelineEntry"][];
            /** @description The other events of its commit. */
            alongside: components["schemas"]["TimelineEntry"][];
            /** @description What its commit led to in every service, oldest first. */
            effects: components["schemas"]["TimelineEntry"][];
            /** @description False if a list was cut short. Each holds up to 500 events. */
            complete: boolean;
        };
        /** Events */
        Events: {
            events: components["schemas"]["CloudEvent"][];
            /** @description Pass it as `after` for what follows. It is null when the page is empty. */
            next: number | null;
        };
        /** Explanation */
        Explanation: {
            total: number;
            lines: {
                /** @description What it adds to the total. */
                amount: number;
                /** @description The rule behind it. */
                rule: string;
                /** @description The honour, scar or unit that it concerns. */
                subject?: string;
                /** @description What more it would have added, but for a cap. */
                lostToCap?: number;
                eventId: string;
                /**
                 * Format: date-time
                 * @description When it was recorded.
                 */
                at: string;
                actor: {
                    /** @description The id of the member who set it going; absent for a deadline. */
                    memberId?: string;
                };
                /** @description The id of the battle that caused it. */
                battleId?: string;
                /** @description The id of the ruling that caused it. */
                rulingId?: string;
            }[];
        };
        /** FactionRecord */
        FactionRecord: {
            faction: string;
            forces: number;
            /** @description Games that were played, so no byes or forfeits. */
            played: number;
            wins: number;
            draws: number;
            losses: number;
            vp: number;
            vpAgainst: number;
            /** @description From 0 to 1, with a draw as half a win. */
            winRate: number;
        };
        /** FamedUnit */
        FamedUnit: {
            unitId: string;
            name: string;
            datasheet: string;
            forceId: string;
            /** @description Its force's name. */
            force: string;
            memberId: string;
            seasonId: string;
            xp: number;
            kills: number;
            honours: number;
            /** @description Battles survived. */
            survived: number;
            /** @description How it left the Order of Battle. */
            departed?: "removed" | "lost";
        };
        /** Fixture */
        Fixture: {
            fixtureId: string;
            seasonId: string;
            competitionId: string;
            /** @description The competition's name. */
            competition: string;
            /** @description A ladder's challenge has none. */
            roundId?: string;
            /** @description "Round 3", "Final", "Challenge" and the like. */
            title: string;
            table: number;
            pod?: number;
            /**
             * Format: date-time
             * @description When the result must have been reported.
             */
            deadline: string;
            /** @description How far it has come. */
            status: "open" | "reported" | "played" | "forfeited" | "bye";
            /** @description It is open, and its deadline has passed. */
            overdue?: boolean;
            battleId?: string;
            /** @description A player, an organiser or the deadline. */
            forfeitedBy?: "conceded" | "awarded" | "deadline";
            forces: {
                forceId: string;
                name: string;
                faction: string;
                memberId: string;
                /** @description How it fared. */
                outcome?: "win" | "draw" | "loss";
                vp?: number;
                /** @description In a knockout. */
                seed?: number;
                /** @description It goes through, in a knockout. */
                through?: boolean;
            }[];
        };
        FixtureBattle: {
            /** @description The id of a confirmed battle between the fixture's forces. */
            battleId: string;
        };
        FixtureExtension: {
            /**
             * Format: date-time
             * @description The new deadline.
             */
            deadline: string;
        };
        /** ForceAttendance */
        ForceAttendance: {
            /** @description The id of the force. */
            forceId: string;
            /** @description Its name. */
            name: string;
            /** @description The id of its player. */
            memberId: string;
            /** @description Whether a force is playing. */
            attendance: "active" | "on-leave" | "dropped";
            /**
             * Format: date-time
             * @description When that began. Absent if it has never been away.
             */
            since?: string;
            /**
             * Format: date-time
             * @description When it next gains RP on leave.
             */
            nextRpAt?: string;
        };
        /**
         * ForceCards
         * @description A force's Crusade record and cards.
         */
        ForceCards: {
            /** @description The id of the force. */
            forceId: string;
            /** @description The id of its season. */
            seasonId: string;
            /** @description The id of its player. */
            memberId: string;
            /** @description Its name. */
            name: string;
            /** @description Its faction. */
            faction: string;
            /** @description Requisition points. Below 0, it is a debt that later battles pay off. */
            rp: number;
            /** @description Its Supply Limit. */
            supplyLimit: number;
            /** @description The points of its units. */
            supplyUsed: number;
            /** @description A correction or a penalty left it over its limit. It loses nothing. */
            overSupplyLimit: boolean;
            /** @description Its Battle tally. */
            battles: number;
            /** @description Its confirmed victories. */
            victories: number;
            /** @description The Crusade points of all its units. */
            crusadePoints: number;
            /** @description Its faction counters. */
            counters: {
                /** @description Its id. */
                id: string;
                /** @description Its name. */
                name: string;
                /** @description Its value. */
                value: number;
            }[];
            /** @description Victor bonuses that wait to be used. */
            boons: {
                /** @description One entry for each free use before the next battle. */
                freeRequisitions: string[];
                /** @description What the next units added start on, in order. */
                recruitXp: number[];
            };
            heldBattles: string[];
            unrewardedBattles?: string[];
            /** @description The id of a refit that the Order of Battle has yet to apply. */
            openRequisitionId?: string;
            /** @description The units on its Order of Battle. */
            cards: components["schemas"]["CrusadeCard"][];
            /** @description Units that were removed or lost. They add nothing to the totals. */
            departed: components["schemas"]["CrusadeCard"][];
        };
        ForceCarryOver: {
            /** @description The id of the later season. The current one, unless stated. */
            seasonId?: string;
            /** @description Keep only the name, faction and player. */
            afresh?: boolean;
            name?: string;
        };
        ForceHandOver: {
            /** @description The id of its new player. */
            memberId: string;
        };
        /**
         * ForcePacing
         * @description What the season's pacing holds for one force today.
         */
        ForcePacing: {
            /** @description Its player's rewarded games. Absent if the season has no cap. */
            games?: {
                /** @description The period that the season is in. */
                period: number;
                /** @description The rewarded games that a player may have had by now. */
                allowed: number;
                /** @description Those that its player has had, with all their forces. */
                used: number;
                /** @description Those that its player can still have in this period. */
                left: number;
                /**
                 * Format: date-time
                 * @description When the next period begins.
                 */
                moreAt: string;
            };
            /** @description The grant that it may take. Absent if it does not qualify, or has taken it. */
            lateGrant?: {
                /** @description Forces that start on this day or later qualify, in the league's time zone. */
                from: string;
                /** @description How many units rise one rank. */
                promotions: number;
                /** @description RP that come with it. */
                rp?: number;
                /** @description Added to the Supply Limit. */
                supplyLimit?: number;
                /** @description The units that can be promoted. */
                units: {
                    /** @description The id of the unit. */
                    unitId: string;
                    /** @description Its name. */
                    name: string;
                    /** @description The rank that it would reach. */
                    rank: string;
                }[];
            };
        };
        ForceRenaming: {
            name: string;
        };
        /** ForceSeason */
        ForceSeason: {
            seasonId: string;
            forceId: string;
            memberId: string;
            name: string;
            faction: string;
            rank: number;
            /** @description How many forces the season has. */
            of: number;
            elo: number;
            /** @description Games that were played, so no byes or forfeits. */
            played: number;
            wins: number;
            draws: number;
            losses: number;
            vp: number;
            vpAgainst: number;
            /** @description From 0 to 1, with a draw as half a win. */
            winRate: number;
        };
        /** ForceSummary */
        ForceSummary: {
            /** @description The id of the force. */
            forceId: string;
            /** @description The id of its season. */
            seasonId: string;
            /** @description The id of its player. */
            memberId: string;
            /** @description Its name. */
            name: string;
            /** @description Its faction. */
            faction: string;
            /** @description It is a matched-play entrant, with a list under `entries` and no units here. */
            matchedPlay?: boolean;
            /** @description Its Supply Limit. */
            supplyLimit: number;
            /** @description The points of its units. */
            supplyUsed: number;
            /** @description It loses nothing, but can add no points until it fits. */
            overSupplyLimit: boolean;
            /** @description How many units it has. */
            unitCount: number;
            /** @description The id of an import that awaits an organiser. */
            waitingImportId?: string;
        };
        GivenScores: {
            /** @description The id of the force that you act for, if it is not your own. */
            forceId?: string;
            /** @description The score of every force and guest. Allies share one, so a request can give it for any of them. */
            scores: {
                /** @description The id of the force or guest. */
                forceId: string;
                /** @description Its final score. */
                vp: number;
                /** @description It won, whatever the scores. If any side says so, all that do not have lost. */
                won?: boolean;
            }[];
            /**
             * Format: date-time
             * @description When it was played. Now, unless stated. The first report settles it.
             */
            playedAt?: string;
        };
        HonourRollNonce: {
            /** @description The player's own contribution. */
            nonce: string;
        };
        /** Host */
        Host: {
            /** @description It can send reset links and notices by mail. */
            mail: boolean;
            providers: components["schemas"]["SignInProvider"][];
            account?: components["schemas"]["Account"];
        };
        /**
         * HouseRules
         * @description What a league changes in its pack, in the pack's own shape. `null` takes away an optional value.
         */
        HouseRules: {
            /** @description Its name. */
            name?: string;
            /** @description The Order of Battle. */
            force?: {
                /** @description RP of a new force. */
                startingRp?: number;
                /** @description RP beyond this are lost. */
                maxRp?: number;
                /** @description RP for playing a battle, whatever its result. */
                rpPerBattle?: number;
                /** @description Supply Limit of a new force. */
                startingSupplyLimit?: number;
            };
            /** @description Experience points. */
            experience?: {
                /** @description XP for taking part. */
                battleExperience?: number;
                /** @description XP each time that the Units Destroyed tally reaches a multiple of killsPerAward. */
                dealersOfDeath?: number;
                /** @description Kills for each award of Dealers of Death, counted across battles. */
                killsPerAward?: number;
                /** @description XP for being Marked for Greatness. */
                markedForGreatness?: number;
                /** @description Units that a side can mark. */
                marksPerBattle?: number;
                /** @description The most XP for a unit that is neither a CHARACTER nor Legendary Veterans. */
                cap?: number;
                /** @description Keywords of units that gain no XP, honours or scars. */
                neverGainedBy?: string[];
            };
            /** @description From the lowest, which starts at 0 XP. */
            ranks?: {
                /** @description Takes the place of the whole list. */
                only?: {
                    /** @description Its name. */
                    name: string;
                    /** @description The XP at which it is gained. */
                    minXp: number;
                }[];
                /** @description Entries to take out. */
                remove?: string[];
                /** @description Entries to swap, keeping their places. */
                replace?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description A rank. */
                    with: {
                        /** @description Its name. */
                        name: string;
                        /** @description The XP at which it is gained. */
                        minXp: number;
                    };
                }[];
                /** @description Entries that keep whatever is not stated. */
                change?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description Its new name. */
                    rename?: string;
                    /** @description The XP at which it is gained. */
                    minXp?: number;
                }[];
                /** @description New entries. */
                add?: {
                    /** @description Its name. */
                    name: string;
                    /** @description The XP at which it is gained. */
                    minXp: number;
                    /** @description The entry that it goes before. It goes last, unless stated. */
                    before?: string;
                }[];
            };
            /** @description Battle Honours. */
            honours?: {
                /** @description Honours that each rank makes due. */
                perRank?: number;
                /** @description The most honours on a card. */
                limit?: number;
                /** @description The same, for a CHARACTER or Legendary Veterans. */
                raisedLimit?: number;
                /** @description What an honour adds. */
                crusadePoints?: number;
                /** @description The same, for a TITANIC unit. */
                titanicCrusadePoints?: number;
                /** @description Different modifications that one honour gives a weapon. */
                modificationsPerWeapon?: number;
            };
            /** @description Tables of Battle Traits. */
            traitTables?: {
                /** @description Takes the place of the whole list. */
                only?: {
                    /** @description Its lasting id. */
                    id?: string;
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description A condition on keywords. An empty one is always met. */
                    units?: {
                        /** @description At least one of these keywords is needed. */
                        anyOf?: string[];
                        /** @description None of these keywords is allowed. */
                        noneOf?: string[];
                    };
                    /** @description Its rows, in dice order. */
                    traits: {
                        /** @description The name that players know it by. */
                        name: string;
                        /** @description What it does, in brief. */
                        summary?: string;
                        /** @description What no public source confirms about it. */
                        unconfirmed?: string;
                        /** @description How many faces of the die select this row. One, unless stated. */
                        faces?: number;
                        /** @description Multiplies the veteran tally marks that kills earn. */
                        veteranTallyMultiplier?: number;
                        /** @description The veteran path of which the unit gains one honour for free. */
                        grantsHonourOfPath?: string;
                    }[];
                }[];
                /** @description Entries to take out. */
                remove?: string[];
                /** @description Entries to swap, keeping their places. */
                replace?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description A table of Battle Traits, and the units that may use it. */
                    with: {
                        /** @description Its lasting id. */
                        id?: string;
                        /** @description The name that players know it by. */
                        name: string;
                        /** @description What it does, in brief. */
                        summary?: string;
                        /** @description What no public source confirms about it. */
                        unconfirmed?: string;
                        /** @description A condition on keywords. An empty one is always met. */
                        units?: {
                            /** @description At least one of these keywords is needed. */
                            anyOf?: string[];
                            /** @description None of these keywords is allowed. */
                            noneOf?: string[];
                        };
                        /** @description Its rows, in dice order. */
                        traits: {
                            /** @description The name that players know it by. */
                            name: string;
                            /** @description What it does, in brief. */
                            summary?: string;
                            /** @description What no public source confirms about it. */
                            unconfirmed?: string;
                            /** @description How many faces of the die select this row. One, unless stated. */
                            faces?: number;
                            /** @description Multiplies the veteran tally marks that kills earn. */
                            veteranTallyMultiplier?: number;
                            /** @description The veteran path of which the unit gains one honour for free. */
                            grantsHonourOfPath?: string;
                        }[];
                    };
                }[];
                /** @description Entries that keep whatever is not stated. */
                change?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description Its new name. */
                    rename?: string;
                    summary?: string | null;
                    unconfirmed?: string | null;
                    /** @description A condition on keywords. An empty one is always met. */
                    units?: {
                        anyOf?: string[] | null;
                        noneOf?: string[] | null;
                    };
                    /** @description Its rows, in dice order. */
                    traits?: {
                        /** @description Takes the place of the whole list. */
                        only?: {
                            /** @description The name that players know it by. */
                            name: string;
                            /** @description What it does, in brief. */
                            summary?: string;
                            /** @description What no public source confirms about it. */
                            unconfirmed?: string;
                            /** @description How many faces of the die select this row. One, unless stated. */
                            faces?: number;
                            /** @description Multiplies the veteran tally marks that kills earn. */
                            veteranTallyMultiplier?: number;
                            /** @description The veteran path of which the unit gains one honour for free. */
                            grantsHonourOfPath?: string;
                        }[];
                        /** @description Entries to take out. */
                        remove?: string[];
                        /** @description Entries to swap, keeping their places. */
                        replace?: {
                            /** @description The entry, by its name. */
                            name?: string;
                            /** @description The entry, by its id. */
                            id?: string;
                            /** @description A Battle Trait. */
                            with: {
                                /** @description The name that players know it by. */
                                name: string;
                                /** @description What it does, in brief. */
                                summary?: string;
                                /** @description What no public source confirms about it. */
                                unconfirmed?: string;
                                /** @description How many faces of the die select this row. One, unless stated. */
                                faces?: number;
                                /** @description Multiplies the veteran tally marks that kills earn. */
                                veteranTallyMultiplier?: number;
                                /** @description The veteran path of which the unit gains one honour for free. */
                                grantsHonourOfPath?: string;
                            };
                        }[];
                        /** @description Entries that keep whatever is not stated. */
                        change?: {
                            /** @description The entry, by its name. */
                            name?: string;
                            /** @description The entry, by its id. */
                            id?: string;
                            /** @description Its new name. */
                            rename?: string;
                            summary?: string | null;
                            unconfirmed?: string | null;
                            faces?: number | null;
                            veteranTallyMultiplier?: number | null;
                            grantsHonourOfPath?: string | null;
                        }[];
                        /** @description New entries. */
                        add?: {
                            /** @description The name that players know it by. */
                            name: string;
                            /** @description What it does, in brief. */
                            summary?: string;
                            /** @description What no public source confirms about it. */
                            unconfirmed?: string;
                            /** @description How many faces of the die select this row. One, unless stated. */
                            faces?: number;
                            /** @description Multiplies the veteran tally marks that kills earn. */
                            veteranTallyMultiplier?: number;
                            /** @description The veteran path of which the unit gains one honour for free. */
                            grantsHonourOfPath?: string;
                            /** @description The entry that it goes before. It goes last, unless stated. */
                            before?: string;
                        }[];
                    };
                }[];
                /** @description New entries. */
                add?: {
                    /** @description Its lasting id. */
                    id?: string;
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description A condition on keywords. An empty one is always met. */
                    units?: {
                        /** @description At least one of these keywords is needed. */
                        anyOf?: string[];
                        /** @description None of these keywords is allowed. */
                        noneOf?: string[];
                    };
                    /** @description Its rows, in dice order. */
                    traits: {
                        /** @description The name that players know it by. */
                        name: string;
                        /** @description What it does, in brief. */
                        summary?: string;
                        /** @description What no public source confirms about it. */
                        unconfirmed?: string;
                        /** @description How many faces of the die select this row. One, unless stated. */
                        faces?: number;
                        /** @description Multiplies the veteran tally marks that kills earn. */
                        veteranTallyMultiplier?: number;
                        /** @description The veteran path of which the unit gains one honour for free. */
                        grantsHonourOfPath?: string;
                    }[];
                    /** @description The entry that it goes before. It goes last, unless stated. */
                    before?: string;
                }[];
            };
            /** @description In dice order. */
            weaponModifications?: {
                /** @description Takes the place of the whole list. */
                only?: {
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description How many faces of the die select this row. One, unless stated. */
                    faces?: number;
                }[];
                /** @description Entries to take out. */
                remove?: string[];
                /** @description Entries to swap, keeping their places. */
                replace?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description A Weapon Modification. */
                    with: {
                        /** @description The name that players know it by. */
                        name: string;
                        /** @description What it does, in brief. */
                        summary?: string;
                        /** @description What no public source confirms about it. */
                        unconfirmed?: string;
                        /** @description How many faces of the die select this row. One, unless stated. */
                        faces?: number;
                    };
                }[];
                /** @description Entries that keep whatever is not stated. */
                change?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description Its new name. */
                    rename?: string;
                    summary?: string | null;
                    unconfirmed?: string | null;
                    faces?: number | null;
                }[];
                /** @description New entries. */
                add?: {
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description How many faces of the die select this row. One, unless stated. */
                    faces?: number;
                    /** @description The entry that it goes before. It goes last, unless stated. */
                    before?: string;
                }[];
            };
            /** @description Categories of Crusade Relics. */
            relicTiers?: {
                /** @description Takes the place of the whole list. */
                only?: {
                    /** @description Its lasting id. */
                    id?: string;
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description The lowest rank that may take one. */
                    minRank?: string;
                    /** @description What a relic of this tier adds, in place of the usual amount. */
                    crusadePoints: number;
                }[];
                /** @description Entries to take out. */
                remove?: string[];
                /** @description Entries to swap, keeping their places. */
                replace?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description A category of Crusade Relics. */
                    with: {
                        /** @description Its lasting id. */
                        id?: string;
                        /** @description The name that players know it by. */
                        name: string;
                        /** @description What it does, in brief. */
                        summary?: string;
                        /** @description What no public source confirms about it. */
                        unconfirmed?: string;
                        /** @description The lowest rank that may take one. */
                        minRank?: string;
                        /** @description What a relic of this tier adds, in place of the usual amount. */
                        crusadePoints: number;
                    };
                }[];
                /** @description Entries that keep whatever is not stated. */
                change?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description Its new name. */
                    rename?: string;
                    summary?: string | null;
                    unconfirmed?: string | null;
                    minRank?: string | null;
                    /** @description What a relic of this tier adds, in place of the usual amount. */
                    crusadePoints?: number;
                }[];
                /** @description New entries. */
                add?: {
                    /** @description Its lasting id. */
                    id?: string;
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description The lowest rank that may take one. */
                    minRank?: string;
                    /** @description What a relic of this tier adds, in place of the usual amount. */
                    crusadePoints: number;
                    /** @description The entry that it goes before. It goes last, unless stated. */
                    before?: string;
                }[];
            };
            /** @description Crusade Relics. */
            relics?: {
                /** @description Takes the place of the whole list. */
                only?: {
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description The tier's id. */
                    tier: string;
                    /** @description A condition on keywords. An empty one is always met. */
                    units?: {
                        /** @description At least one of these keywords is needed. */
                        anyOf?: string[];
                        /** @description None of these keywords is allowed. */
                        noneOf?: string[];
                    };
                    /** @description One of the bearer's weapons becomes the relic. */
                    upgradesWeapon?: boolean;
                }[];
                /** @description Entries to take out. */
                remove?: string[];
                /** @description Entries to swap, keeping their places. */
                replace?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description A Crusade Relic. */
                    with: {
                        /** @description The name that players know it by. */
                        name: string;
                        /** @description What it does, in brief. */
                        summary?: string;
                        /** @description What no public source confirms about it. */
                        unconfirmed?: string;
                        /** @description The tier's id. */
                        tier: string;
                        /** @description A condition on keywords. An empty one is always met. */
                        units?: {
                            /** @description At least one of these keywords is needed. */
                            anyOf?: string[];
                            /** @description None of these keywords is allowed. */
                            noneOf?: string[];
                        };
                        /** @description One of the bearer's weapons becomes the relic. */
                        upgradesWeapon?: boolean;
                    };
                }[];
                /** @description Entries that keep whatever is not stated. */
                change?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description Its new name. */
                    rename?: string;
                    summary?: string | null;
                    unconfirmed?: string | null;
                    /** @description The tier's id. */
                    tier?: string;
                    units?: {
                        anyOf?: string[] | null;
                        noneOf?: string[] | null;
                    } | null;
                    upgradesWeapon?: boolean | null;
                }[];
                /** @description New entries. */
                add?: {
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description The tier's id. */
                    tier: string;
                    /** @description A condition on keywords. An empty one is always met. */
                    units?: {
                        /** @description At least one of these keywords is needed. */
                        anyOf?: string[];
                        /** @description None of these keywords is allowed. */
                        noneOf?: string[];
                    };
                    /** @description One of the bearer's weapons becomes the relic. */
                    upgradesWeapon?: boolean;
                    /** @description The entry that it goes before. It goes last, unless stated. */
                    before?: string;
                }[];
            };
            /** @description Out of Action tests. */
            outOfAction?: {
                /** @description The lowest modified roll that passes. */
                passOn?: number;
                /** @description The most scars on a card. */
                maxScars?: number;
                /** @description What a scar adds. */
                scarCrusadePoints?: number;
            };
            /** @description Battle Scars, in dice order. */
            scars?: {
                /** @description Takes the place of the whole list. */
                only?: {
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description How many faces of the die select this row. One, unless stated. */
                    faces?: number;
                    /** @description Added to the unit's Out of Action rolls. */
                    outOfActionModifier?: number;
                    /** @description The unit cannot be Marked for Greatness. */
                    barsMarking?: boolean;
                    /** @description The unit cannot be part of an Attached unit. */
                    barsAttaching?: boolean;
                    /** @description The unit cannot be given an Enhancement. */
                    barsEnhancement?: boolean;
                }[];
                /** @description Entries to take out. */
                remove?: string[];
                /** @description Entries to swap, keeping their places. */
                replace?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description A Battle Scar. */
                    with: {
                        /** @description The name that players know it by. */
                        name: string;
                        /** @description What it does, in brief. */
                        summary?: string;
                        /** @description What no public source confirms about it. */
                        unconfirmed?: string;
                        /** @description How many faces of the die select this row. One, unless stated. */
                        faces?: number;
                        /** @description Added to the unit's Out of Action rolls. */
                        outOfActionModifier?: number;
                        /** @description The unit cannot be Marked for Greatness. */
                        barsMarking?: boolean;
                        /** @description The unit cannot be part of an Attached unit. */
                        barsAttaching?: boolean;
                        /** @description The unit cannot be given an Enhancement. */
                        barsEnhancement?: boolean;
                    };
                }[];
                /** @description Entries that keep whatever is not stated. */
                change?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description Its new name. */
                    rename?: string;
                    summary?: string | null;
                    unconfirmed?: string | null;
                    faces?: number | null;
                    outOfActionModifier?: number | null;
                    barsMarking?: boolean | null;
                    barsAttaching?: boolean | null;
                    barsEnhancement?: boolean | null;
                }[];
                /** @description New entries. */
                add?: {
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description How many faces of the die select this row. One, unless stated. */
                    faces?: number;
                    /** @description Added to the unit's Out of Action rolls. */
                    outOfActionModifier?: number;
                    /** @description The unit cannot be Marked for Greatness. */
                    barsMarking?: boolean;
                    /** @description The unit cannot be part of an Attached unit. */
                    barsAttaching?: boolean;
                    /** @description The unit cannot be given an Enhancement. */
                    barsEnhancement?: boolean;
                    /** @description The entry that it goes before. It goes last, unless stated. */
                    before?: string;
                }[];
            };
            /** @description Requisitions. */
            requisitions?: {
                /** @description Takes the place of the whole list. */
                only?: {
                    /** @description Its lasting id. */
                    id?: string;
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description The procedure that it follows. One of kind "effects" does nothing but its effects. */
                    kind?: "effects" | "enhancement" | "legendary-veterans" | "rearm" | "repair" | "recruits" | "veteran-path";
                    /** @description Whether it can be bought. */
                    enabled?: boolean;
                    /** @description The price of a requisition. */
                    price: {
                        /** @description RP that it always costs. */
                        base: number;
                        /** @description Adds 1 RP for the unit's honours or the force's Enhancements. */
                        per?: "honour" | "enhancement";
                        /** @description How many of those add 1 RP, rounding up. One, unless stated. */
                        every?: number;
                        /** @description The most that it can cost. */
                        max?: number;
                    };
                    /** @description Simple effects, which any requisition may have. */
                    effects?: {
                        /** @description RP gained. */
                        rp?: number;
                        /** @description Added to the Supply Limit. */
                        supplyLimit?: number;
                        /** @description XP for the chosen unit. */
                        xp?: number;
                        /** @description Counters. */
                        counters?: {
                            /** @description The counter's id. */
                            id: string;
                            /** @description Added to it. */
                            amount: number;
                        }[];
                    };
                    /** @description A condition on keywords. An empty one is always met. */
                    units?: {
                        /** @description At least one of these keywords is needed. */
                        anyOf?: string[];
                        /** @description None of these keywords is allowed. */
                        noneOf?: string[];
                    };
                    /** @description The lowest rank that the chosen unit may have. */
                    minRank?: string;
                    /** @description Only forces of these factions can buy it. */
                    factions?: string[];
                }[];
                /** @description Entries to take out. */
                remove?: string[];
                /** @description Entries to swap, keeping their places. */
                replace?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description A requisition. */
                    with: {
                        /** @description Its lasting id. */
                        id?: string;
                        /** @description The name that players know it by. */
                        name: string;
                        /** @description What it does, in brief. */
                        summary?: string;
                        /** @description What no public source confirms about it. */
                        unconfirmed?: string;
                        /** @description The procedure that it follows. One of kind "effects" does nothing but its effects. */
                        kind?: "effects" | "enhancement" | "legendary-veterans" | "rearm" | "repair" | "recruits" | "veteran-path";
                        /** @description Whether it can be bought. */
                        enabled?: boolean;
                        /** @description The price of a requisition. */
                        price: {
                            /** @description RP that it always costs. */
                            base: number;
                            /** @description Adds 1 RP for the unit's honours or the force's Enhancements. */
                            per?: "honour" | "enhancement";
                            /** @description How many of those add 1 RP, rounding up. One, unless stated. */
                            every?: number;
                            /** @description The most that it can cost. */
                            max?: number;
                        };
                        /** @description Simple effects, which any requisition may have. */
                        effects?: {
                            /** @description RP gained. */
                            rp?: number;
                            /** @description Added to the Supply Limit. */
                            supplyLimit?: number;
                            /** @description XP for the chosen unit. */
                            xp?: number;
                            /** @description Counters. */
                            counters?: {
                                /** @description The counter's id. */
                                id: string;
                                /** @description Added to it. */
                                amount: number;
                            }[];
                        };
                        /** @description A condition on keywords. An empty one is always met. */
                        units?: {
                            /** @description At least one of these keywords is needed. */
                            anyOf?: string[];
                            /** @description None of these keywords is allowed. */
                            noneOf?: string[];
                        };
                        /** @description The lowest rank that the chosen unit may have. */
                        minRank?: string;
                        /** @description Only forces of these factions can buy it. */
                        factions?: string[];
                    };
                }[];
                /** @description Entries that keep whatever is not stated. */
                change?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description Its new name. */
                    rename?: string;
                    summary?: string | null;
                    unconfirmed?: string | null;
                    /** @description The procedure that it follows. One of kind "effects" does nothing but its effects. */
                    kind?: "effects" | "enhancement" | "legendary-veterans" | "rearm" | "repair" | "recruits" | "veteran-path";
                    /** @description Whether it can be bought. */
                    enabled?: boolean;
                    /** @description The price of a requisition. */
                    price?: {
                        /** @description RP that it always costs. */
                        base?: number;
                        per?: ("honour" | "enhancement") | null;
                        every?: number | null;
                        max?: number | null;
                    };
                    effects?: {
                        rp?: number | null;
                        supplyLimit?: number | null;
                        xp?: number | null;
                        counters?: {
                            /** @description The counter's id. */
                            id: string;
                            /** @description Added to it. */
                            amount: number;
                        }[] | null;
                    } | null;
                    units?: {
                        anyOf?: string[] | null;
                        noneOf?: string[] | null;
                    } | null;
                    minRank?: string | null;
                    factions?: string[] | null;
                }[];
                /** @description New entries. */
                add?: {
                    /** @description Its lasting id. */
                    id?: string;
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description The procedure that it follows. One of kind "effects" does nothing but its effects. */
                    kind?: "effects" | "enhancement" | "legendary-veterans" | "rearm" | "repair" | "recruits" | "veteran-path";
                    /** @description Whether it can be bought. */
                    enabled?: boolean;
                    /** @description The price of a requisition. */
                    price: {
                        /** @description RP that it always costs. */
                        base: number;
                        /** @description Adds 1 RP for the unit's honours or the force's Enhancements. */
                        per?: "honour" | "enhancement";
                        /** @description How many of those add 1 RP, rounding up. One, unless stated. */
                        every?: number;
                        /** @description The most that it can cost. */
                        max?: number;
                    };
                    /** @description Simple effects, which any requisition may have. */
                    effects?: {
                        /** @description RP gained. */
                        rp?: number;
                        /** @description Added to the Supply Limit. */
                        supplyLimit?: number;
                        /** @description XP for the chosen unit. */
                        xp?: number;
                        /** @description Counters. */
                        counters?: {
                            /** @description The counter's id. */
                            id: string;
                            /** @description Added to it. */
                            amount: number;
                        }[];
                    };
                    /** @description A condition on keywords. An empty one is always met. */
                    units?: {
                        /** @description At least one of these keywords is needed. */
                        anyOf?: string[];
                        /** @description None of these keywords is allowed. */
                        noneOf?: string[];
                    };
                    /** @description The lowest rank that the chosen unit may have. */
                    minRank?: string;
                    /** @description Only forces of these factions can buy it. */
                    factions?: string[];
                    /** @description The entry that it goes before. It goes last, unless stated. */
                    before?: string;
                }[];
            };
            /** @description The veteran tally. */
            veterans?: {
                /** @description Tally marks for an enemy unit destroyed. */
                marksPerKill?: number;
                /** @description Marks instead, for a STRIDING BEHEMOTHS unit. */
                marksPerBehemoth?: number;
                /** @description Marks instead, if it is also TITANIC. */
                marksPerTitanicBehemoth?: number;
                /** @description The tally at which it can be reset for an honour. */
                marksPerHonour?: number;
                unconfirmed?: string | null;
            };
            /** @description Veteran paths. */
            veteranPaths?: {
                /** @description Takes the place of the whole list. */
                only?: {
                    /** @description Its lasting id. */
                    id?: string;
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description The keyword that its units gain. */
                    keyword: string;
                    /** @description A condition on keywords. An empty one is always met. */
                    units?: {
                        /** @description At least one of these keywords is needed. */
                        anyOf?: string[];
                        /** @description None of these keywords is allowed. */
                        noneOf?: string[];
                    };
                    /** @description The first comes with joining; the rest in any order. */
                    honours: {
                        /** @description The name that players know it by. */
                        name: string;
                        /** @description What it does, in brief. */
                        summary?: string;
                        /** @description What no public source confirms about it. */
                        unconfirmed?: string;
                    }[];
                }[];
                /** @description Entries to take out. */
                remove?: string[];
                /** @description Entries to swap, keeping their places. */
                replace?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description A path that veteran units can follow. */
                    with: {
                        /** @description Its lasting id. */
                        id?: string;
                        /** @description The name that players know it by. */
                        name: string;
                        /** @description What it does, in brief. */
                        summary?: string;
                        /** @description What no public source confirms about it. */
                        unconfirmed?: string;
                        /** @description The keyword that its units gain. */
                        keyword: string;
                        /** @description A condition on keywords. An empty one is always met. */
                        units?: {
                            /** @description At least one of these keywords is needed. */
                            anyOf?: string[];
                            /** @description None of these keywords is allowed. */
                            noneOf?: string[];
                        };
                        /** @description The first comes with joining; the rest in any order. */
                        honours: {
                            /** @description The name that players know it by. */
                            name: string;
                            /** @description What it does, in brief. */
                            summary?: string;
                            /** @description What no public source confirms about it. */
                            unconfirmed?: string;
                        }[];
                    };
                }[];
                /** @description Entries that keep whatever is not stated. */
                change?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description Its new name. */
                    rename?: string;
                    summary?: string | null;
                    unconfirmed?: string | null;
                    /** @description The keyword that its units gain. */
                    keyword?: string;
                    /** @description A condition on keywords. An empty one is always met. */
                    units?: {
                        anyOf?: string[] | null;
                        noneOf?: string[] | null;
                    };
                    /** @description The first comes with joining; the rest in any order. */
                    honours?: {
                        /** @description Takes the place of the whole list. */
                        only?: {
                            /** @description The name that players know it by. */
                            name: string;
                            /** @description What it does, in brief. */
                            summary?: string;
                            /** @description What no public source confirms about it. */
                            unconfirmed?: string;
                        }[];
                        /** @description Entries to take out. */
                        remove?: string[];
                        /** @description Entries to swap, keeping their places. */
                        replace?: {
                            /** @description The entry, by its name. */
                            name?: string;
                            /** @description The entry, by its id. */
                            id?: string;
                            /** @description An honour of the path. */
                            with: {
                                /** @description The name that players know it by. */
                                name: string;
                                /** @description What it does, in brief. */
                                summary?: string;
                                /** @description What no public source confirms about it. */
                                unconfirmed?: string;
                            };
                        }[];
                        /** @description Entries that keep whatever is not stated. */
                        change?: {
                            /** @description The entry, by its name. */
                            name?: string;
                            /** @description The entry, by its id. */
                            id?: string;
                            /** @description Its new name. */
                            rename?: string;
                            summary?: string | null;
                            unconfirmed?: string | null;
                        }[];
                        /** @description New entries. */
                        add?: {
                            /** @description The name that players know it by. */
                            name: string;
                            /** @description What it does, in brief. */
                            summary?: string;
                            /** @description What no public source confirms about it. */
                            unconfirmed?: string;
                            /** @description The entry that it goes before. It goes last, unless stated. */
                            before?: string;
                        }[];
                    };
                }[];
                /** @description New entries. */
                add?: {
                    /** @description Its lasting id. */
                    id?: string;
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description The keyword that its units gain. */
                    keyword: string;
                    /** @description A condition on keywords. An empty one is always met. */
                    units?: {
                        /** @description At least one of these keywords is needed. */
                        anyOf?: string[];
                        /** @description None of these keywords is allowed. */
                        noneOf?: string[];
                    };
                    /** @description The first comes with joining; the rest in any order. */
                    honours: {
                        /** @description The name that players know it by. */
                        name: string;
                        /** @description What it does, in brief. */
                        summary?: string;
                        /** @description What no public source confirms about it. */
                        unconfirmed?: string;
                    }[];
                    /** @description The entry that it goes before. It goes last, unless stated. */
                    before?: string;
                }[];
            };
            /** @description Faction counters. */
            counters?: {
                /** @description Takes the place of the whole list. */
                only?: {
                    /** @description Its lasting id. */
                    id?: string;
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description Whether the force keeps one, or each unit. */
                    scope: "force" | "unit";
                    /** @description Only forces of these factions keep it. */
                    factions?: string[];
                    /** @description Its first value. 0, unless stated. */
                    start?: number;
                    /** @description Its lowest value. 0, unless stated. */
                    min?: number;
                    /** @description Its highest value. */
                    max?: number;
                    /** @description Added after each battle. */
                    perBattle?: number;
                    /** @description Added after each victory. */
                    perVictory?: number;
                }[];
                /** @description Entries to take out. */
                remove?: string[];
                /** @description Entries to swap, keeping their places. */
                replace?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description A tally of a faction's or a league's own. */
                    with: {
                        /** @description Its lasting id. */
                        id?: string;
                        /** @description The name that players know it by. */
                        name: string;
                        /** @description What it does, in brief. */
                        summary?: string;
                        /** @description What no public source confirms about it. */
                        unconfirmed?: string;
                        /** @description Whether the force keeps one, or each unit. */
                        scope: "force" | "unit";
                        /** @description Only forces of these factions keep it. */
                        factions?: string[];
                        /** @description Its first value. 0, unless stated. */
                        start?: number;
                        /** @description Its lowest value. 0, unless stated. */
                        min?: number;
                        /** @description Its highest value. */
                        max?: number;
                        /** @description Added after each battle. */
                        perBattle?: number;
                        /** @description Added after each victory. */
                        perVictory?: number;
                    };
                }[];
                /** @description Entries that keep whatever is not stated. */
                change?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description Its new name. */
                    rename?: string;
                    summary?: string | null;
                    unconfirmed?: string | null;
                    /** @description Whether the force keeps one, or each unit. */
                    scope?: "force" | "unit";
                    factions?: string[] | null;
                    start?: number | null;
                    min?: number | null;
                    max?: number | null;
                    perBattle?: number | null;
                    perVictory?: number | null;
                }[];
                /** @description New entries. */
                add?: {
                    /** @description Its lasting id. */
                    id?: string;
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description Whether the force keeps one, or each unit. */
                    scope: "force" | "unit";
                    /** @description Only forces of these factions keep it. */
                    factions?: string[];
                    /** @description Its first value. 0, unless stated. */
                    start?: number;
                    /** @description Its lowest value. 0, unless stated. */
                    min?: number;
                    /** @description Its highest value. */
                    max?: number;
                    /** @description Added after each battle. */
                    perBattle?: number;
                    /** @description Added after each victory. */
                    perVictory?: number;
                    /** @description The entry that it goes before. It goes last, unless stated. */
                    before?: string;
                }[];
            };
            /** @description Battle sizes, from the smallest. */
            battleSizes?: {
                /** @description Takes the place of the whole list. */
                only?: {
                    /** @description Its lasting id. */
                    id?: string;
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description The most that an army may cost. */
                    points: number;
                    /** @description Campaign points for a battle of this size. */
                    campaignPoints: {
                        /** @description For a win. */
                        win: number;
                        /** @description For a draw. */
                        draw: number;
                        /** @description For a loss. */
                        loss: number;
                    };
                }[];
                /** @description Entries to take out. */
                remove?: string[];
                /** @description Entries to swap, keeping their places. */
                replace?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description A battle size. */
                    with: {
                        /** @description Its lasting id. */
                        id?: string;
                        /** @description The name that players know it by. */
                        name: string;
                        /** @description What it does, in brief. */
                        summary?: string;
                        /** @description What no public source confirms about it. */
                        unconfirmed?: string;
                        /** @description The most that an army may cost. */
                        points: number;
                        /** @description Campaign points for a battle of this size. */
                        campaignPoints: {
                            /** @description For a win. */
                            win: number;
                            /** @description For a draw. */
                            draw: number;
                            /** @description For a loss. */
                            loss: number;
                        };
                    };
                }[];
                /** @description Entries that keep whatever is not stated. */
                change?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description Its new name. */
                    rename?: string;
                    summary?: string | null;
                    unconfirmed?: string | null;
                    /** @description The most that an army may cost. */
                    points?: number;
                    /** @description Campaign points for a battle of this size. */
                    campaignPoints?: {
                        /** @description For a win. */
                        win?: number;
                        /** @description For a draw. */
                        draw?: number;
                        /** @description For a loss. */
                        loss?: number;
                    };
                }[];
                /** @description New entries. */
                add?: {
                    /** @description Its lasting id. */
                    id?: string;
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description The most that an army may cost. */
                    points: number;
                    /** @description Campaign points for a battle of this size. */
                    campaignPoints: {
                        /** @description For a win. */
                        win: number;
                        /** @description For a draw. */
                        draw: number;
                        /** @description For a loss. */
                        loss: number;
                    };
                    /** @description The entry that it goes before. It goes last, unless stated. */
                    before?: string;
                }[];
            };
            /** @description Mustering an army. */
            muster?: {
                /** @description Units of one datasheet in an army. */
                datasheetLimit?: number;
                /** @description The same, for units with one of raisedLimitKeywords. */
                raisedDatasheetLimit?: number;
                /** @description Keywords that raise the limit. */
                raisedLimitKeywords?: string[];
                /** @description Leaders that can be attached to one Bodyguard unit. */
                leadersPerUnit?: number;
                /** @description Faction keywords that any army may include. */
                alliedFactions?: string[];
            };
            /** @description Detachments with limits. An army may name any other, and then has none. */
            detachments?: {
                /** @description Takes the place of the whole list. */
                only?: {
                    /** @description Its lasting id. */
                    id?: string;
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description Keywords or datasheets, of each of which the army needs a unit. */
                    mustInclude?: string[];
                    /** @description Keywords or datasheets that no unit in the army may have. */
                    cannotInclude?: string[];
                }[];
                /** @description Entries to take out. */
                remove?: string[];
                /** @description Entries to swap, keeping their places. */
                replace?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description A detachment that limits what its army includes. */
                    with: {
                        /** @description Its lasting id. */
                        id?: string;
                        /** @description The name that players know it by. */
                        name: string;
                        /** @description What it does, in brief. */
                        summary?: string;
                        /** @description What no public source confirms about it. */
                        unconfirmed?: string;
                        /** @description Keywords or datasheets, of each of which the army needs a unit. */
                        mustInclude?: string[];
                        /** @description Keywords or datasheets that no unit in the army may have. */
                        cannotInclude?: string[];
                    };
                }[];
                /** @description Entries that keep whatever is not stated. */
                change?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description Its new name. */
                    rename?: string;
                    summary?: string | null;
                    unconfirmed?: string | null;
                    mustInclude?: string[] | null;
                    cannotInclude?: string[] | null;
                }[];
                /** @description New entries. */
                add?: {
                    /** @description Its lasting id. */
                    id?: string;
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description Keywords or datasheets, of each of which the army needs a unit. */
                    mustInclude?: string[];
                    /** @description Keywords or datasheets that no unit in the army may have. */
                    cannotInclude?: string[];
                    /** @description The entry that it goes before. It goes last, unless stated. */
                    before?: string;
                }[];
            };
            /** @description Blessings for the army with fewer Crusade points, from the smallest gap. */
            underdog?: {
                /** @description The smallest gap in Crusade points. */
                minGap: number;
                /** @description Blessings. */
                blessings: number;
            }[];
            /** @description Crusade Blessings. */
            blessings?: {
                /** @description Takes the place of the whole list. */
                only?: {
                    /** @description Its lasting id. */
                    id?: string;
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description A condition on keywords. An empty one is always met. */
                    army?: {
                        /** @description At least one of these keywords is needed. */
                        anyOf?: string[];
                        /** @description None of these keywords is allowed. */
                        noneOf?: string[];
                    };
                    /** @description Agendas beyond the usual number. */
                    extraAgendas?: number;
                    /** @description XP for each unit that was not destroyed. */
                    survivorXp?: number;
                    /** @description RP if half or more of the enemy units end destroyed or Below Half-strength. */
                    rpForHalf?: number;
                    /** @description RP instead, if all of them do. */
                    rpForAll?: number;
                }[];
                /** @description Entries to take out. */
                remove?: string[];
                /** @description Entries to swap, keeping their places. */
                replace?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description A Crusade Blessing for the Underdog. */
                    with: {
                        /** @description Its lasting id. */
                        id?: string;
                        /** @description The name that players know it by. */
                        name: string;
                        /** @description What it does, in brief. */
                        summary?: string;
                        /** @description What no public source confirms about it. */
                        unconfirmed?: string;
                        /** @description A condition on keywords. An empty one is always met. */
                        army?: {
                            /** @description At least one of these keywords is needed. */
                            anyOf?: string[];
                            /** @description None of these keywords is allowed. */
                            noneOf?: string[];
                        };
                        /** @description Agendas beyond the usual number. */
                        extraAgendas?: number;
                        /** @description XP for each unit that was not destroyed. */
                        survivorXp?: number;
                        /** @description RP if half or more of the enemy units end destroyed or Below Half-strength. */
                        rpForHalf?: number;
                        /** @description RP instead, if all of them do. */
                        rpForAll?: number;
                    };
                }[];
                /** @description Entries that keep whatever is not stated. */
                change?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description Its new name. */
                    rename?: string;
                    summary?: string | null;
                    unconfirmed?: string | null;
                    army?: {
                        anyOf?: string[] | null;
                        noneOf?: string[] | null;
                    } | null;
                    extraAgendas?: number | null;
                    survivorXp?: number | null;
                    rpForHalf?: number | null;
                    rpForAll?: number | null;
                }[];
                /** @description New entries. */
                add?: {
                    /** @description Its lasting id. */
                    id?: string;
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description A condition on keywords. An empty one is always met. */
                    army?: {
                        /** @description At least one of these keywords is needed. */
                        anyOf?: string[];
                        /** @description None of these keywords is allowed. */
                        noneOf?: string[];
                    };
                    /** @description Agendas beyond the usual number. */
                    extraAgendas?: number;
                    /** @description XP for each unit that was not destroyed. */
                    survivorXp?: number;
                    /** @description RP if half or more of the enemy units end destroyed or Below Half-strength. */
                    rpForHalf?: number;
                    /** @description RP instead, if all of them do. */
                    rpForAll?: number;
                    /** @description The entry that it goes before. It goes last, unless stated. */
                    before?: string;
                }[];
            };
            /** @description Agendas. */
            agendas?: {
                /** @description Takes the place of the whole list. */
                only?: {
                    /** @description Its lasting id. */
                    id?: string;
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description A condition on keywords. An empty one is always met. */
                    army?: {
                        /** @description At least one of these keywords is needed. */
                        anyOf?: string[];
                        /** @description None of these keywords is allowed. */
                        noneOf?: string[];
                    };
                    /** @description A condition on keywords. An empty one is always met. */
                    units?: {
                        /** @description At least one of these keywords is needed. */
                        anyOf?: string[];
                        /** @description None of these keywords is allowed. */
                        noneOf?: string[];
                    };
                    /** @description A report that names none means the first. */
                    deeds: {
                        /** @description Its lasting id. */
                        id?: string;
                        /** @description The name that players know it by. */
                        name: string;
                        /** @description What it does, in brief. */
                        summary?: string;
                        /** @description What no public source confirms about it. */
                        unconfirmed?: string;
                        /** @description XP each time that a unit does it. */
                        xp: number;
                        /** @description XP for each face of a D6, in its place. */
                        xpByRoll?: number[];
                    }[];
                    /** @description How often the whole army can achieve it. */
                    maxTimes?: number;
                    /** @description No unit achieves it twice. */
                    oncePerUnit?: boolean;
                    /** @description A destroyed unit cannot achieve it. */
                    survivorsOnly?: boolean;
                }[];
                /** @description Entries to take out. */
                remove?: string[];
                /** @description Entries to swap, keeping their places. */
                replace?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description An Agenda. */
                    with: {
                        /** @description Its lasting id. */
                        id?: string;
                        /** @description The name that players know it by. */
                        name: string;
                        /** @description What it does, in brief. */
                        summary?: string;
                        /** @description What no public source confirms about it. */
                        unconfirmed?: string;
                        /** @description A condition on keywords. An empty one is always met. */
                        army?: {
                            /** @description At least one of these keywords is needed. */
                            anyOf?: string[];
                            /** @description None of these keywords is allowed. */
                            noneOf?: string[];
                        };
                        /** @description A condition on keywords. An empty one is always met. */
                        units?: {
                            /** @description At least one of these keywords is needed. */
                            anyOf?: string[];
                            /** @description None of these keywords is allowed. */
                            noneOf?: string[];
                        };
                        /** @description A report that names none means the first. */
                        deeds: {
                            /** @description Its lasting id. */
                            id?: string;
                            /** @description The name that players know it by. */
                            name: string;
                            /** @description What it does, in brief. */
                            summary?: string;
                            /** @description What no public source confirms about it. */
                            unconfirmed?: string;
                            /** @description XP each time that a unit does it. */
                            xp: number;
                            /** @description XP for each face of a D6, in its place. */
                            xpByRoll?: number[];
                        }[];
                        /** @description How often the whole army can achieve it. */
                        maxTimes?: number;
                        /** @description No unit achieves it twice. */
                        oncePerUnit?: boolean;
                        /** @description A destroyed unit cannot achieve it. */
                        survivorsOnly?: boolean;
                    };
                }[];
                /** @description Entries that keep whatever is not stated. */
                change?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description Its new name. */
                    rename?: string;
                    summary?: string | null;
                    unconfirmed?: string | null;
                    army?: {
                        anyOf?: string[] | null;
                        noneOf?: string[] | null;
                    } | null;
                    units?: {
                        anyOf?: string[] | null;
                        noneOf?: string[] | null;
                    } | null;
                    /** @description A report that names none means the first. */
                    deeds?: {
                        /** @description Takes the place of the whole list. */
                        only?: {
                            /** @description Its lasting id. */
                            id?: string;
                            /** @description The name that players know it by. */
                            name: string;
                            /** @description What it does, in brief. */
                            summary?: string;
                            /** @description What no public source confirms about it. */
                            unconfirmed?: string;
                            /** @description XP each time that a unit does it. */
                            xp: number;
                            /** @description XP for each face of a D6, in its place. */
                            xpByRoll?: number[];
                        }[];
                        /** @description Entries to take out. */
                        remove?: string[];
                        /** @description Entries to swap, keeping their places. */
                        replace?: {
                            /** @description The entry, by its name. */
                            name?: string;
                            /** @description The entry, by its id. */
                            id?: string;
                            /** @description One way to achieve an Agenda. */
                            with: {
                                /** @description Its lasting id. */
                                id?: string;
                                /** @description The name that players know it by. */
                                name: string;
                                /** @description What it does, in brief. */
                                summary?: string;
                                /** @description What no public source confirms about it. */
                                unconfirmed?: string;
                                /** @description XP each time that a unit does it. */
                                xp: number;
                                /** @description XP for each face of a D6, in its place. */
                                xpByRoll?: number[];
                            };
                        }[];
                        /** @description Entries that keep whatever is not stated. */
                        change?: {
                            /** @description The entry, by its name. */
                            name?: string;
                            /** @description The entry, by its id. */
                            id?: string;
                            /** @description Its new name. */
                            rename?: string;
                            summary?: string | null;
                            unconfirmed?: string | null;
                            /** @description XP each time that a unit does it. */
                            xp?: number;
                            xpByRoll?: number[] | null;
                        }[];
                        /** @description New entries. */
                        add?: {
                            /** @description Its lasting id. */
                            id?: string;
                            /** @description The name that players know it by. */
                            name: string;
                            /** @description What it does, in brief. */
                            summary?: string;
                            /** @description What no public source confirms about it. */
                            unconfirmed?: string;
                            /** @description XP each time that a unit does it. */
                            xp: number;
                            /** @description XP for each face of a D6, in its place. */
                            xpByRoll?: number[];
                            /** @description The entry that it goes before. It goes last, unless stated. */
                            before?: string;
                        }[];
                    };
                    maxTimes?: number | null;
                    oncePerUnit?: boolean | null;
                    survivorsOnly?: boolean | null;
                }[];
                /** @description New entries. */
                add?: {
                    /** @description Its lasting id. */
                    id?: string;
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description A condition on keywords. An empty one is always met. */
                    army?: {
                        /** @description At least one of these keywords is needed. */
                        anyOf?: string[];
                        /** @description None of these keywords is allowed. */
                        noneOf?: string[];
                    };
                    /** @description A condition on keywords. An empty one is always met. */
                    units?: {
                        /** @description At least one of these keywords is needed. */
                        anyOf?: string[];
                        /** @description None of these keywords is allowed. */
                        noneOf?: string[];
                    };
                    /** @description A report that names none means the first. */
                    deeds: {
                        /** @description Its lasting id. */
                        id?: string;
                        /** @description The name that players know it by. */
                        name: string;
                        /** @description What it does, in brief. */
                        summary?: string;
                        /** @description What no public source confirms about it. */
                        unconfirmed?: string;
                        /** @description XP each time that a unit does it. */
                        xp: number;
                        /** @description XP for each face of a D6, in its place. */
                        xpByRoll?: number[];
                    }[];
                    /** @description How often the whole army can achieve it. */
                    maxTimes?: number;
                    /** @description No unit achieves it twice. */
                    oncePerUnit?: boolean;
                    /** @description A destroyed unit cannot achieve it. */
                    survivorsOnly?: boolean;
                    /** @description The entry that it goes before. It goes last, unless stated. */
                    before?: string;
                }[];
            };
            /** @description Missions, in dice order within each table. */
            missions?: {
                /** @description Takes the place of the whole list. */
                only?: {
                    /** @description Its lasting id. */
                    id?: string;
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description The table that it is rolled on. */
                    table?: string;
                    /** @description How many faces of the die select this row. One, unless stated. */
                    faces?: number;
                    /** @description Ids of the battle sizes that it is meant for. */
                    sizes?: string[];
                    /** @description What the victor gains. A draw gives it to nobody. */
                    victorBonus?: {
                        /** @description Supply Limit, RP, XP, a further mark, an honour, free requisitions, or XP for the next unit added. */
                        kind: "supply" | "rp" | "xp" | "mark" | "honour" | "free-requisition" | "recruit-xp";
                        /** @description The part that a side played in the mission. */
                        role?: "attacker" | "defender";
                        /** @description How much, or how many. */
                        amount?: number;
                        /** @description A D3 is added to the amount. */
                        plusD3?: boolean;
                        /** @description The D3 may be re-rolled with more than this many times the loser's VP. */
                        rerollAboveVpRatio?: number;
                        /** @description How many units can be picked. Any number, unless stated. */
                        maxUnits?: number;
                        /** @description A condition on keywords. An empty one is always met. */
                        units?: {
                            /** @description At least one of these keywords is needed. */
                            anyOf?: string[];
                            /** @description None of these keywords is allowed. */
                            noneOf?: string[];
                        };
                        /** @description A destroyed unit cannot be picked. */
                        survivorsOnly?: boolean;
                        /** @description Given only if the report says that the mission's condition was met. */
                        conditional?: boolean;
                        /** @description A Battle Trait, Weapon Modifications, a Crusade Relic, an honour of a veteran path, or one from another book. */
                        category?: "trait" | "weapon" | "relic" | "veteran" | "other";
                        /** @description The free requisition's id. */
                        requisition?: string;
                    }[];
                }[];
                /** @description Entries to take out. */
                remove?: string[];
                /** @description Entries to swap, keeping their places. */
                replace?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description A mission. */
                    with: {
                        /** @description Its lasting id. */
                        id?: string;
                        /** @description The name that players know it by. */
                        name: string;
                        /** @description What it does, in brief. */
                        summary?: string;
                        /** @description What no public source confirms about it. */
                        unconfirmed?: string;
                        /** @description The table that it is rolled on. */
                        table?: string;
                        /** @description How many faces of the die select this row. One, unless stated. */
                        faces?: number;
                        /** @description Ids of the battle sizes that it is meant for. */
                        sizes?: string[];
                        /** @description What the victor gains. A draw gives it to nobody. */
                        victorBonus?: {
                            /** @description Supply Limit, RP, XP, a further mark, an honour, free requisitions, or XP for the next unit added. */
                            kind: "supply" | "rp" | "xp" | "mark" | "honour" | "free-requisition" | "recruit-xp";
                            /** @description The part that a side played in the mission. */
                            role?: "attacker" | "defender";
                            /** @description How much, or how many. */
                            amount?: number;
                            /** @description A D3 is added to the amount. */
                            plusD3?: boolean;
                            /** @description The D3 may be re-rolled with more than this many times the loser's VP. */
                            rerollAboveVpRatio?: number;
                            /** @description How many units can be picked. Any number, unless stated. */
                            maxUnits?: number;
                            /** @description A condition on keywords. An empty one is always met. */
                            units?: {
                                /** @description At least one of these keywords is needed. */
                                anyOf?: string[];
                                /** @description None of these keywords is allowed. */
                                noneOf?: string[];
                            };
                            /** @description A destroyed unit cannot be picked. */
                            survivorsOnly?: boolean;
                            /** @description Given only if the report says that the mission's condition was met. */
                            conditional?: boolean;
                            /** @description A Battle Trait, Weapon Modifications, a Crusade Relic, an honour of a veteran path, or one from another book. */
                            category?: "trait" | "weapon" | "relic" | "veteran" | "other";
                            /** @description The free requisition's id. */
                            requisition?: string;
                        }[];
                    };
                }[];
                /** @description Entries that keep whatever is not stated. */
                change?: {
                    /** @description The entry, by its name. */
                    name?: string;
                    /** @description The entry, by its id. */
                    id?: string;
                    /** @description Its new name. */
                    rename?: string;
                    summary?: string | null;
                    unconfirmed?: string | null;
                    table?: string | null;
                    faces?: number | null;
                    sizes?: string[] | null;
                    /** @description What the victor gains. A draw gives it to nobody. */
                    victorBonus?: {
                        /** @description Supply Limit, RP, XP, a further mark, an honour, free requisitions, or XP for the next unit added. */
                        kind: "supply" | "rp" | "xp" | "mark" | "honour" | "free-requisition" | "recruit-xp";
                        /** @description The part that a side played in the mission. */
                        role?: "attacker" | "defender";
                        /** @description How much, or how many. */
                        amount?: number;
                        /** @description A D3 is added to the amount. */
                        plusD3?: boolean;
                        /** @description The D3 may be re-rolled with more than this many times the loser's VP. */
                        rerollAboveVpRatio?: number;
                        /** @description How many units can be picked. Any number, unless stated. */
                        maxUnits?: number;
                        /** @description A condition on keywords. An empty one is always met. */
                        units?: {
                            /** @description At least one of these keywords is needed. */
                            anyOf?: string[];
                            /** @description None of these keywords is allowed. */
                            noneOf?: string[];
                        };
                        /** @description A destroyed unit cannot be picked. */
                        survivorsOnly?: boolean;
                        /** @description Given only if the report says that the mission's condition was met. */
                        conditional?: boolean;
                        /** @description A Battle Trait, Weapon Modifications, a Crusade Relic, an honour of a veteran path, or one from another book. */
                        category?: "trait" | "weapon" | "relic" | "veteran" | "other";
                        /** @description The free requisition's id. */
                        requisition?: string;
                    }[];
                }[];
                /** @description New entries. */
                add?: {
                    /** @description Its lasting id. */
                    id?: string;
                    /** @description The name that players know it by. */
                    name: string;
                    /** @description What it does, in brief. */
                    summary?: string;
                    /** @description What no public source confirms about it. */
                    unconfirmed?: string;
                    /** @description The table that it is rolled on. */
                    table?: string;
                    /** @description How many faces of the die select this row. One, unless stated. */
                    faces?: number;
                    /** @description Ids of the battle sizes that it is meant for. */
                    sizes?: string[];
                    /** @description What the victor gains. A draw gives it to nobody. */
                    victorBonus?: {
                        /** @description Supply Limit, RP, XP, a further mark, an honour, free requisitions, or XP for the next unit added. */
                        kind: "supply" | "rp" | "xp" | "mark" | "honour" | "free-requisition" | "recruit-xp";
                        /** @description The part that a side played in the mission. */
                        role?: "attacker" | "defender";
                        /** @description How much, or how many. */
                        amount?: number;
                        /** @description A D3 is added to the amount. */
                        plusD3?: boolean;
                        /** @description The D3 may be re-rolled with more than this many times the loser's VP. */
                        rerollAboveVpRatio?: number;
                        /** @description How many units can be picked. Any number, unless stated. */
                        maxUnits?: number;
                        /** @description A condition on keywords. An empty one is always met. */
                        units?: {
                            /** @description At least one of these keywords is needed. */
                            anyOf?: string[];
                            /** @description None of these keywords is allowed. */
                            noneOf?: string[];
                        };
                        /** @description A destroyed unit cannot be picked. */
                        survivorsOnly?: boolean;
                        /** @description Given only if the report says that the mission's condition was met. */
                        conditional?: boolean;
                        /** @description A Battle Trait, Weapon Modifications, a Crusade Relic, an honour of a veteran path, or one from another book. */
                        category?: "trait" | "weapon" | "relic" | "veteran" | "other";
                        /** @description The free requisition's id. */
                        requisition?: string;
                    }[];
                    /** @description The entry that it goes before. It goes last, unless stated. */
                    before?: string;
                }[];
            };
            /** @description The campaign. */
            campaign?: {
                badge?: string | null;
                /** @description For winning each phase, in order. */
                strategicPoints?: number[];
            };
            /** @description Scores and ratings. */
            scoring?: {
                /** @description The highest score in a battle. */
                maxVp?: number;
                /** @description VP for a painted army, unless policies.paintedXp takes their place. */
                paintedVp?: number;
                /** @description The 20-0 table, from the smallest difference. */
                twentyNil?: {
                    /** @description The smallest difference in VP. */
                    minDifference: number;
                    /** @description For the higher scorer. */
                    higher: number;
                    /** @description For the lower scorer. */
                    lower: number;
                }[];
                /** @description Elo ratings. */
                elo?: {
                    /** @description A first rating. */
                    start?: number;
                    /** @description The K factor. */
                    k?: number;
                };
            };
            /** @description How a league plays. */
            policies?: {
                /** @description Players may choose or roll; must roll; or roll two results and keep one. */
                honourSelection?: "choose" | "roll" | "roll-two-keep-one";
                /** @description Players may choose or roll; must roll; or roll two results and keep one. */
                scarSelection?: "choose" | "roll" | "roll-two-keep-one";
                /** @description Epic Heroes can be neither added nor fielded. */
                noEpicHeroes?: boolean;
                /** @description XP for each fielded, painted unit. Above 0, it takes the place of the VP for a painted army. */
                paintedXp?: number;
                /** @description A skirmish gives half the XP and campaign points. XP rounds up, for each unit. */
                halfValueSkirmishes?: boolean;
                /** @description Dice rolled at the table count only once another player has witnessed them. */
                witnessedRolls?: boolean;
                /** @description Players cannot add, remove or refit units. */
                rosterLocked?: boolean;
                /** @description How many Agendas a side picks. 0 turns them off. */
                agendas?: number;
            };
        };
        /** HouseRulesPreview */
        HouseRulesPreview: {
            /** @description The version in force afterwards. */
            version: number;
            /** @description False if the league already has these house rules. */
            changed: boolean;
            /** @description How it differs from the version before. */
            changes: string[];
            warnings: string[];
            pack: components["schemas"]["CrusadePack"];
        };
        /** HouseRulesReceipt */
        HouseRulesReceipt: {
            /** @description The id of what was made or changed. */
            id: string;
            /** Format: date-time */
            at: string;
            /** @description What this service recorded. Other services record the consequences. */
            events: {
                id: string;
                type: string;
                data: {
                    [key: string]: unknown;
                };
            }[];
            /** @description The version in force afterwards. */
            version: number;
            /** @description False if the league already has these house rules. */
            changed: boolean;
            /** @description How it differs from the version before. */
            changes: string[];
            warnings: string[];
        };
        /** HouseRulesVersion */
        HouseRulesVersion: {
            version: number;
            eventId: string;
            /**
             * Format: date-time
             * @description When it took effect.
             */
            at: string;
            actor: {
                /** @description The id of the organiser. */
                memberId?: string;
            };
            /** @description How it differs from the version before. */
            changes: string[];
        };
        /**
         * ImportPreview
         * @description A list as it would be imported. Edit it, and send it to `imports`.
         */
        ImportPreview: {
            /** @description The units to add. */
            units: components["schemas"]["ImportedUnit"][];
            /** @description What the force brings from an earlier record. It needs approval. */
            openingBalance?: {
                /** @description Its RP. */
                rp?: number;
                /** @description Its Supply Limit. */
                supplyLimit?: number;
                /** @description Its Battle tally. */
                battles?: number;
                /** @description Its victories. */
                victories?: number;
            };
            /** @description What the list says of itself. */
            list: {
                format: "battlescribe-ros" | "battlescribe-rosz" | "battlescribe-text" | "newrecruit-json" | "newrecruit-ros" | "newrecruit-rosz" | "newrecruit-text-gw" | "newrecruit-text-wtc" | "newrecruit-text-wtc-compact" | "newrecruit-text-nr" | "gw-app-text" | "gw-app-text-fr" | "warorgan-text" | "listforge-text" | "plain-text" | "csv" | "xlsx";
                /** @description The list's title */
                name: string | null;
                /** @description The faction keyword that most of the units share */
                faction: string | null;
                /** @description Several detachments are joined by "and" */
                detachment: string | null;
                /** @description The total that the list prints, never its points limit */
                statedPoints: number | null;
                /** @description The sum of the units' points */
                points: number;
            };
            /** @description What importing it unchanged would do. */
            outcome: {
                /** @description The Supply Limit afterwards. */
                supplyLimit: number;
                /** @description The Supply Used afterwards. */
                supplyUsed: number;
                /** @description Whether the one is within the other. */
                fits: boolean;
                /** @description It brings a past, so it would wait for an organiser. */
                needsApproval: boolean;
                /** @description Why it would be refused as it is. */
                refusal?: {
                    code: string;
                    detail: string;
                };
            };
            /** @description What to check. None of it keeps the import out. */
            warnings: {
                message: string;
                /** @description The line of the text, or the row of the sheet */
                line?: number;
            }[];
            /** @description Units whose datasheets the catalogue can only guess. They are left as the list has them. */
            matches?: {
                /** @description The unit's place in the list, counted from 0. */
                index: number;
                /** @description The likeliest first. */
                candidates: {
                    /** @description The army whose book it is in. */
                    faction: string;
                    /** @description Lay these over the unit to accept the match. */
                    fields: {
                        /** @description Its datasheet's name. */
                        datasheet: string;
                        /** @description Its whole cost, with wargear and any Enhancement. */
                        points: number;
                        /** @description Its datasheet's keywords. */
                        keywords: string[];
                        /** @description Its Faction keywords. */
                        factionKeywords: string[];
                        /** @description Its weapons. */
                        weapons: string[];
                        /** @description Its other wargear. */
                        wargear: string[];
                    };
                }[];
            }[];
        };
        ImportRejection: {
            /** @description Why. Readers of the league can see it. */
            reason?: string;
        };
        /** ImportedUnit */
        ImportedUnit: {
            /** @description Unique within its force. */
            name: string;
            /** @description Its datasheet's name. */
            datasheet: string;
            /** @description Its whole cost, with wargear and any Enhancement. */
            points: number;
            /** @description How many models it has. One, unless stated. */
            models?: number;
            /** @description Its datasheet's keywords. */
            keywords?: string[];
            /** @description Its force's faction, unless stated. */
            factionKeywords?: string[];
            /** @description Keywords chosen when it joined, such as its Chapter. */
            selectableKeywords?: string[];
            /** @description Keywords that a detachment gives it. */
            grantedKeywords?: string[];
            /** @description Its weapons. */
            weapons?: string[];
            /** @description Its other wargear. */
            wargear?: string[];
            /** @description Its Enhancement. */
            enhancement?: string;
            /** @description Shared by the parts of a split unit, which are fielded together. */
            splitGroup?: string;
            /** @description Its models. */
            composition?: {
                /** @description The model. */
                name: string;
                /** @description How many. */
                count: number;
            }[];
            /** @description Rules that it selects before a battle. */
            selectedRules?: string[];
            /** @description What the unit brings from an earlier record. It needs approval. */
            past?: {
                /** @description Its XP. */
                xp?: number;
                /** @description Its honours, which need not be in the pack. */
                honours?: {
                    /** @description A Battle Trait, Weapon Modifications, a Crusade Relic, an honour of a veteran path, or one from another book. */
                    category: "trait" | "weapon" | "relic" | "veteran" | "other";
                    /** @description The trait's or relic's name. Weapon Modifications go by their weapon's name. */
                    name: string;
                    /** @description The Weapon Modifications. */
                    modifications?: string[];
                    /** @description The id of a relic's tier. */
                    tier?: string;
                    /** @description The weapon that became this relic. */
                    weapon?: string;
                    /** @description The honour that brought this one, which then takes no slot and adds no points. */
                    grantedBy?: string;
                    /** @description What it adds, for an honour that the pack does not know. */
                    crusadePoints?: number;
                }[];
                /** @description Its scars, which need not be in the pack. */
                scars?: string[];
                /** @description Combat tallies. */
                tallies?: {
                    /** @description Battles that it took part in. */
                    battles?: number;
                    /** @description Battles that it survived. */
                    survived?: number;
                    /** @description Enemy units destroyed. */
                    kills?: number;
                    /** @description Of those, the ones known to have been shot. */
                    rangedKills?: number;
                    /** @description Of those, the ones known to have fallen in melee. */
                    meleeKills?: number;
                    /** @description Times that it achieved an Agenda. */
                    agendas?: number;
                };
                /** @description Honours that it has earned and not chosen. None, unless stated. */
                honoursDue?: number;
                /** @description Taken for granted when its XP is above the cap. */
                legendaryVeterans?: boolean;
            };
        };
        /** Invitation */
        Invitation: {
            invitationId: string;
            /** @description What a member may do in the league. */
            role: "owner" | "organiser" | "player";
            /**
             * Format: date-time
             * @description When it stops working.
             */
            expiresAt: string;
            uses: number;
            maxUses?: number;
            memberId?: string;
            /** @description Whoever has it can join: see `POST /api/v1/invitations/{token}/accept`. */
            token: string;
            /** @description The link to share, relative to this host. */
            path: string;
        };
        LadderChallenge: {
            /** @description The id of the force that challenges. */
            forceId: string;
            /** @description The id of the force above it. */
            opponentId: string;
        };
        /** LadderOptions */
        LadderOptions: {
            onLadder: boolean;
            /** @description This month. */
            challengesLeft: number;
            /** @description Whom it can challenge now. */
            opponents: {
                forceId: string;
                name: string;
                faction: string;
                memberId: string;
                rank: number;
            }[];
        };
        LateEntrant: {
            /** @description The id of the force. */
            forceId: string;
            /** @description Its pod. The lowest, unless stated. */
            pod?: number;
        };
        LateGrantPicks: {
            /** @description The units to promote. */
            unitIds: string[];
        };
        /** League */
        League: {
            id: string;
            slug: string;
            name: string;
            /** @description A private league shows nothing to outsiders. */
            visibility: "public" | "private";
            /** Format: time-zone */
            timeZone: string;
            /** @description How long an unanswered result waits before it confirms itself. */
            confirmationHours: number;
            /** @description XP, scars and RP wait until the result is confirmed. */
            holdRewards: boolean;
            /** @description A battle with a guest in it counts for the standings. Off, unless stated. */
            countGuestBattles?: boolean;
            /** @description Whoever follows a link waits for an organiser to approve them. Off, unless stated. */
            approveMembers?: boolean;
            /**
             * Format: date-time
             * @description When it was founded.
             */
            createdAt: string;
            /** @description Names exactly the rules that a decision used. */
            rules: {
                /** @description The pack's id. */
                pack: string;
                /** @description The pack's version. */
                version: number;
                /** @description The version of the league's house rules. 0 means none. */
                houseRules: number;
            };
            /** @description The current one first. */
            seasons: components["schemas"]["Season"][];
            /** @description Left out for a visitor. */
            me?: {
                memberId: string;
                /** @description What a member may do in the league. */
                role: "owner" | "organiser" | "player";
            };
        };
        /** LeagueHouseRules */
        LeagueHouseRules: {
            /** @description Names exactly the rules that a decision used. */
            rules: {
                /** @description The pack's id. */
                pack: string;
                /** @description The pack's version. */
                version: number;
                /** @description The version of the league's house rules. 0 means none. */
                houseRules: number;
            };
            overrides: components["schemas"]["HouseRules"];
            /** @description The latest first. */
            versions: components["schemas"]["HouseRulesVersion"][];
        };
        ListApproval: {
            /** @description The salted digest of the list that was read. The latest, unless stated, which is kept beside the log. */
            listDigest?: string;
        };
        ListCall: {
            /** @description The id of the season. The current one, unless stated. */
            seasonId?: string;
        };
        /**
         * ListComparison
         * @description How a list differs from an Order of Battle.
         */
        ListComparison: {
            /** @description The list's units in its order, then the cards that it leaves out. */
            units: {
                /** @description The id of its card. A new unit has none. */
                unitId?: string;
                name: string;
                datasheet: string;
                /** @description Empty if the list and the card agree. */
                differences: components["schemas"]["ListDifference"][];
            }[];
            supply: {
                supplyLimit: number;
                /** @description Supply Used once the force matches the list. */
                supplyNeeded: number;
                /** @description What raises the limit, if it is too low. */
                requisition?: string;
            };
            /** @description What to check. None of it keeps the import out. */
            warnings: {
                message: string;
                /** @description The line of the text, or the row of the sheet */
                line?: number;
            }[];
        };
        /**
         * ListDifference
         * @description One difference and, if the rules allow it, the request that settles it.
         */
        ListDifference: {
            /** @description What differs. */
            kind: "new" | "gone" | "grown" | "shrunk" | "rearmed" | "enhanced" | "repriced";
            /** @description The same in a sentence. */
            detail: string;
            /** @description Send it to `units`. */
            add?: {
                /** @description Unique within its force. */
                name: string;
                /** @description Its datasheet's name. */
                datasheet: string;
                /** @description Its whole cost, with wargear and any Enhancement. */
                points: number;
                /** @description How many models it has. */
                models: number;
                /** @description Its datasheet's keywords. */
                keywords: string[];
                /** @description Its Faction keywords. */
                factionKeywords: string[];
                /** @description Keywords chosen when it joined, such as its Chapter. */
                selectableKeywords: string[];
                /** @description Keywords that a detachment gives it. */
                grantedKeywords: string[];
                /** @description Its weapons. */
                weapons: string[];
                /** @description Its other wargear. */
                wargear: string[];
                /** @description Its Enhancement. */
                enhancement?: string;
                /** @description Shared by the parts of a split unit, which are fielded together. */
                splitGroup?: string;
                /** @description Its models. */
                composition?: {
                    /** @description The model. */
                    name: string;
                    /** @description How many. */
                    count: number;
                }[];
                /** @description Rules that it selects before a battle. */
                selectedRules?: string[];
            };
            /** @description Send it to the cards' `requisitions`. */
            order?: {
                /** @description The requisition's id. */
                requisition: string;
                /** @description The unit that it is for. */
                unitId?: string;
                /** @description The scar to remove. */
                scar?: string;
                /** @description The Enhancement to take. */
                enhancement?: string;
                /** @description The weapon that the Enhancement replaces. */
                replacesWeapon?: string;
                /** @description The veteran path to join, where more than one is open. */
                path?: string;
                /** @description The honour to give up for the path's first, when the card is full. */
                replaces?: string;
                /** @description Its whole cost, with wargear and any Enhancement. */
                points?: number;
                /** @description How many models it has. */
                models?: number;
                /** @description Its models. */
                composition?: {
                    /** @description The model. */
                    name: string;
                    /** @description How many. */
                    count: number;
                }[];
                /** @description Its weapons. */
                weapons?: string[];
                /** @description Its other wargear. */
                wargear?: string[];
            };
            /** @description Send it to the unit's `points`. */
            points?: number;
        };
        /** ListPreview */
        ListPreview: {
            /** @description A matched-play army list. */
            list: {
                /** @description The faction keyword that most of its units share. */
                faction?: string;
                /** @description Its detachment. */
                detachment?: string;
                /** @description The sum of its units' points. */
                points: number;
                /** @description Its units. */
                units: {
                    /** @description Unique within the list. */
                    name: string;
                    /** @description Its datasheet's name. */
                    datasheet: string;
                    /** @description Its whole cost. */
                    points: number;
                    /** @description How many models it has. */
                    models: number;
                    /** @description Its keywords, in upper case, as far as the list or the catalogue gives them. */
                    keywords: string[];
                    /** @description Its weapons and other wargear. */
                    wargear: string[];
                    /** @description Its Enhancement. */
                    enhancement?: string;
                    /** @description It is the Warlord. */
                    warlord?: boolean;
                }[];
            };
            /** @description What to check. None of it keeps the list out. */
            warnings: string[];
            /** @description Why it would be refused. */
            refusal?: {
                code: string;
                detail: string;
            };
        };
        ListRejection: {
            /** @description The salted digest of the list that was read. The latest, unless stated, which is kept beside the log. */
            listDigest?: string;
            /** @description What the player should mend. */
            reason: string;
        };
        /** ListTerms */
        ListTerms: {
            /** @description The id of the season. */
            seasonId: string;
            /**
             * Format: date-time
             * @description When the lists are due, and revealed. Without one they stay hidden.
             */
            deadline?: string;
            /** @description The most points that a list may have. */
            pointsLimit?: number;
            /** @description The deadline has passed. */
            passed: boolean;
            /** @description How many lists await an organiser. */
            waiting: number;
            /** @description How many are approved. */
            approved: number;
        };
        /** ListedUnit */
        ListedUnit: {
            /** @description The id of the unit. */
            unitId: string;
            /** @description Unique within its force. */
            name: string;
            /** @description Its datasheet's name. */
            datasheet: string;
            /** @description Its whole cost, with wargear and any Enhancement. */
            points: number;
            /** @description How many models it has. */
            models: number;
            /** @description Its datasheet's keywords. */
            keywords: string[];
            /** @description Its Faction keywords. */
            factionKeywords: string[];
            /** @description Keywords chosen when it joined, such as its Chapter. */
            selectableKeywords: string[];
            /** @description Keywords that a detachment gives it. */
            grantedKeywords: string[];
            /** @description Its weapons. */
            weapons: string[];
            /** @description Its other wargear. */
            wargear: string[];
            /** @description Its Enhancement. */
            enhancement?: string;
            /** @description Shared by the parts of a split unit, which are fielded together. */
            splitGroup?: string;
            /** @description Its models. */
            composition?: {
                /** @description The model. */
                name: string;
                /** @description How many. */
                count: number;
            }[];
            /** @description Rules that it selects before a battle. */
            selectedRules?: string[];
            /** @description The player's notes. */
            notes?: string;
        };
        LivePlay: {
            /** @description When it ends by itself. 12 hours on, unless stated. */
            hours?: number;
        };
        /**
         * LoadoutQuote
         * @description A legal loadout and its price.
         */
        LoadoutQuote: {
            /** @description The whole price, without any Enhancement. */
            points: number;
            /** @description What the price is made of. */
            lines: {
                /** @description What is paid for. */
                label: string;
                /** @description What it costs in all. */
                points: number;
            }[];
            /** @description The units that it makes in battle. */
            units: {
                /** @description The datasheet's name, or the model's where each model is its own unit. */
                name: string;
                /** @description How many models it has. */
                models: number;
                /** @description Its share of the price. */
                points: number;
                /** @description What its models carry, as far as the datasheet says. */
                wargear: string[];
                /** @description The names of its rules. */
                rules: string[];
            }[];
            /** @description With a name, this can be added to a force. */
            unit: {
                /** @description Its datasheet's name. */
                datasheet: string;
                /** @description Its whole cost, with wargear and any Enhancement. */
                points: number;
                /** @description How many models it has. */
                models: number;
                /** @description Its datasheet's keywords. */
                keywords: string[];
                /** @description Its Faction keywords. */
                factionKeywords: string[];
                /** @description Its weapons. */
                weapons: string[];
                /** @description Its other wargear. */
                wargear: string[];
                /** @description Its models. */
                composition?: {
                    /** @description The model. */
                    name: string;
                    /** @description How many. */
                    count: number;
                }[];
                /** @description Rules that it selects before a battle. */
                selectedRules?: string[];
            };
        };
        LoadoutToPrice: {
            /** @description The datasheet's name. */
            name: string;
            /** @description An army, whose own datasheets come first. */
            faction?: string;
            /** @description A unit as a player builds it from a datasheet. */
            loadout: {
                /** @description How many models the unit has. */
                models: number;
                /** @description Which copy of this datasheet it is in its army. The first, unless stated. */
                copy?: number;
                /** @description The size's label, where one number of models has several prices. */
                size?: string;
                /** @description The options taken. */
                choices?: {
                    /** @description The option's name. */
                    option: string;
                    /** @description What is taken. */
                    choice: string;
                    /** @description For an option of each model: which model, counted from 1. */
                    model?: number;
                    /** @description For an option of the unit: how many. One, unless stated. */
                    count?: number;
                }[];
            };
        };
        /** Member */
        Member: {
            memberId: string;
            name: string;
            /** @description What a member may do in the league. */
            role: "owner" | "organiser" | "player";
            /** @description Organisers act for a member who has none. */
            hasAccount: boolean;
            /**
             * Format: date-time
             * @description When they joined.
             */
            joinedAt: string;
            /** @description They are listed so that their history has a name. */
            left: boolean;
        };
        MemberName: {
            name: string;
        };
        MemberRole: {
            /** @description What a member may do in the league. */
            role: "owner" | "organiser" | "player";
        };
        MissionChoice: {
            /** @description The agreed mission's id. */
            mission?: string;
            /** @description Or the dice rolled for it at the table. */
            dice?: number[];
        };
        /** Moment */
        Moment: {
            /** @description What named it. */
            kind: "time" | "event" | "battle" | "ruling";
            /** @description The number of the latest event that it includes, or 0. */
            number: number;
            /**
             * Format: date-time
             * @description When that event was recorded.
             */
            at?: string;
            /** @description How far each service's log had come. `chronicle` counts the commits of the league's order. */
            positions: {
                [key: string]: number;
            };
        };
        MusteredArmy: {
            /** @description The id of the force that you act for, if it is not your own. */
            forceId?: string;
            /** @description The army. */
            units: {
                /** @description The unit's id. */
                unitId: string;
            }[];
            /** @description The army's Faction keyword. The force's, unless stated. */
            faction?: string;
            /** @description The army's detachment. */
            detachment?: string;
            /** @description The Warlord's unit id. The first CHARACTER, unless stated. */
            warlord?: string;
        };
        NewAnnouncement: {
            text: string;
        };
        NewApiKey: {
            name: string;
        };
        NewAward: {
            title: string;
            /** @description The id of the force that wins it. */
            forceId: string;
        };
        NewBadge: {
            /** @description The campaign badge. */
            badge: string;
        };
        NewBattle: {
            /** @description The battle size's id. */
            size: string;
            /** @description The mission's id. */
            mission?: string;
            /** @description It is a skirmish. */
            skirmish?: boolean;
            /**
             * Format: date-time
             * @description When it was played. Now, unless stated. The first report settles it.
             */
            playedAt?: string;
            /** @description The forces. A player reports their own side; an organiser, any. */
            forces: {
                /** @description The id of the force. */
                forceId?: string;
                /** @description A player with no account, in place of a forceId. */
                guest?: {
                    /** @description What to call them. It is kept out of the log. */
                    name: string;
                    /** @description Their faction. */
                    faction: string;
                };
                /** @description Forces with the same number fought as allies. Without one, it fought alone. */
                team?: number;
                /** @description Its final score. Allies share one, so it can be given for any of them. */
                vp?: number;
                /** @description It won, whatever the scores. If any side says so, all that do not have lost. */
                won?: boolean;
                /** @description What a player states for their side of a battle. */
                report?: {
                    /** @description The army. */
                    units: {
                        /** @description The unit's id. */
                        unitId: string;
                        /** @description Enemy units that it destroyed. An Attached unit credits each to one of its parts. */
                        kills?: number;
                        /** @description Of those, the ones shot. */
                        rangedKills?: number;
                        /** @description Of those, the ones that fell in melee. */
                        meleeKills?: number;
                        /** @description Of those, STRIDING BEHEMOTHS units that were not TITANIC. */
                        behemothKills?: number;
                        /** @description Of those, TITANIC STRIDING BEHEMOTHS units. */
                        titanicBehemothKills?: number;
                        /** @description It was destroyed at the end of the battle. An Out of Action roll implies this. */
                        destroyed?: boolean;
                        /** @description One D6. A D3 is a D6 halved, rounding up. */
                        outOfAction?: {
                            /** @description The natural roll, before any modifier. */
                            value: number;
                            /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                            source: "table" | "platform";
                        };
                        /** @description From the enemy's rules, such as -2 for Thunderous Blows. */
                        outOfActionModifier?: number;
                        /** @description The scar taken for a failed test. */
                        scar?: string;
                        /** @description The dice rolled for the scar, re-rolls included. */
                        scarDice?: {
                            /** @description The natural roll, before any modifier. */
                            value: number;
                            /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                            source: "table" | "platform";
                        }[];
                        /** @description The honour lost to a Devastating Blow. */
                        loseHonour?: string;
                        /** @description For a Leader, the id of its Bodyguard unit. */
                        attachedTo?: string;
                        /** @description It is painted. */
                        painted?: boolean;
                    }[];
                    /** @description The army's Faction keyword. The force's, unless stated. */
                    faction?: string;
                    /** @description The army's detachment. */
                    detachment?: string;
                    /** @description The Warlord's unit id. The first CHARACTER, unless stated. */
                    warlord?: string;
                    /** @description The part that a side played in the mission. */
                    role?: "attacker" | "defender";
                    /** @description Units added during the battle. They leave no trace on the Order of Battle. */
                    summoned?: string[];
                    /** @description Ids of the units Marked for Greatness. */
                    marked?: string[];
                    /** @description Its Agendas. */
                    agendas?: {
                        /** @description The Agenda's id. */
                        id: string;
                        /** @description Who achieved it. */
                        achievements: {
                            /** @description The unit that achieved it. */
                            unitId: string;
                            /** @description The deed's id. The Agenda's first, unless stated. */
                            deed?: string;
                            /** @description How often. Once, unless stated. */
                            times?: number;
                            /** @description One die for each time, where the XP is rolled for. */
                            dice?: {
                                /** @description The natural roll, before any modifier. */
                                value: number;
                                /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                                source: "table" | "platform";
                            }[];
                        }[];
                    }[];
                    /** @description Its Blessings. */
                    blessings?: {
                        /** @description The Blessing's id. */
                        id: string;
                        /** @description For Mass Devouring: units in the enemy army. */
                        enemyUnits?: number;
                        /** @description For Mass Devouring: those destroyed or Below Half-strength at the end. */
                        enemyUnitsBroken?: number;
                    }[];
                    /** @description The enemy army's Crusade points, for when that side has not filed. */
                    opponentCrusadePoints?: number;
                    /** @description The side's choices for the victor bonus. They count only if its win is confirmed. */
                    victorBonus?: {
                        /** @description The units picked for XP, a further mark or an honour. */
                        unitIds?: string[];
                        /** @description One D6. A D3 is a D6 halved, rounding up. */
                        die?: {
                            /** @description The natural roll, before any modifier. */
                            value: number;
                            /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                            source: "table" | "platform";
                        };
                        /** @description One D6. A D3 is a D6 halved, rounding up. */
                        reroll?: {
                            /** @description The natural roll, before any modifier. */
                            value: number;
                            /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                            source: "table" | "platform";
                        };
                        /** @description The condition of the bonus's further reward was met. */
                        conditionMet?: boolean;
                    };
                };
            }[];
        };
        NewChallenge: {
            /** @description The id of your force. */
            forceId: string;
            /** @description The battle size's id. */
            size: string;
            /** @description The id of the only force that may accept. */
            to?: string;
            /**
             * Format: date-time
             * @description When the game is to be played.
             */
            playAt?: string;
            /** @description Where. The league's members can read it. */
            where?: string;
            /**
             * Format: date-time
             * @description When it lapses. Unless stated, at `playAt`, or else in 14 days.
             */
            expiresAt?: string;
        };
        NewCompetition: {
            /** @description The id of the battle size whose win a bye or a forfeit is worth. */
            size?: string;
            /** @description The VP that a bye or a forfeit gives the winner. */
            walkoverVp?: number;
            /** @description Whether a fixture with no report is forfeited, or waits for an organiser. */
            atDeadline?: "forfeit" | "wait";
            /** @description Swiss: who is kept apart where possible. */
            avoid?: ("club" | "alliance")[];
            /** @description Pods: how many go up from a pod, and how many down. */
            moves?: number;
            /** @description Knockout: what follows a drawn game. */
            draws?: "higher-seed" | "replay";
            /** @description Ladder: how many places up a force can challenge. */
            reach?: number;
            /** @description Ladder: each force's challenges in a calendar month. */
            challengesPerMonth?: number;
            /** @description Ladder: the days in which a challenge must be played. */
            challengeDays?: number;
            /** @description The competition's name. */
            name: string;
            /** @description How opponents are found. */
            format: "swiss" | "pods" | "knockout" | "ladder";
            /** @description The id of the season. The current one, unless stated. */
            seasonId?: string;
            /** @description The entrants, best seed first. Unless stated, the season's forces in order of standing. */
            forceIds?: string[];
            /** @description The id of the competition, of any season, whose table gives the seeds. */
            follows?: string;
            /** @description Knockout: how many make the cut. 8, unless stated. */
            cut?: number;
            /** @description Pods: the most in one. 6, unless stated. */
            podSize?: number;
            /** @description What the lots are drawn from. */
            seed?: string;
        };
        NewDatasheet: {
            /** @description Its datasheet's keywords. */
            keywords?: string[];
            /** @description Its Faction keywords. */
            factionKeywords?: string[];
            /** @description Keywords chosen when it joined, such as its Chapter. */
            selectableKeywords?: string[];
            /** @description Keywords that a detachment gives it. */
            grantedKeywords?: string[];
            /** @description Its datasheet's name. */
            datasheet: string;
            /** @description How many models it has. */
            models?: number;
            /** @description Its weapons. */
            weapons?: string[];
            /** @description Its other wargear. */
            wargear?: string[];
            /** @description Its models. */
            composition?: {
                /** @description The model. */
                name: string;
                /** @description How many. */
                count: number;
            }[];
            /** @description Rules that it selects before a battle. */
            selectedRules?: string[];
            /** @description Its whole cost, with wargear and any Enhancement. */
            points?: number;
        };
        NewDispute: {
            /** @description The id of the force that you act for, if it is not your own. */
            forceId?: string;
            /** @description Your case. Anyone who can see the league can read it. */
            statement: string;
            /** @description The score of every force and guest. Allies share one, so a request can give it for any of them. */
            scores?: {
                /** @description The id of the force or guest. */
                forceId: string;
                /** @description Its final score. */
                vp: number;
                /** @description It won, whatever the scores. If any side says so, all that do not have lost. */
                won?: boolean;
            }[];
        };
        NewForce: {
            name: string;
            faction: string;
            /** @description The id of its season, if not the current one. */
            seasonId?: string;
            /** @description The id of its player, when an organiser acts for one. */
            memberId?: string;
        };
        NewGrant: {
            /** @description Why. The league's members can read it. */
            reason: string;
            /** @description RP to give or, if negative, to take. */
            rp?: number;
            /** @description Added to the Supply Limit. */
            supplyLimit?: number;
            /** @description The id of the unit that the rest is for. */
            unitId?: string;
            /** @description XP to give or take. */
            xp?: number;
            /** @description An honour for the player to choose. */
            honourDue?: boolean;
            /** @description One Battle Honour, as a player picks it. */
            honour?: {
                /** @description A Battle Trait. */
                trait?: string;
                /** @description A Crusade Relic. */
                relic?: string;
                /** @description The weapon to modify, or the one that becomes the relic. */
                weapon?: string;
                /** @description The weapon's modifications. */
                modifications?: string[];
                /** @description An honour of the unit's veteran path, or the one that the trait brings. */
                veteranHonour?: string;
                /** @description The honour to give up, when the card is full. */
                replaces?: string;
            };
            /** @description An honour from a book that the pack does not hold. */
            otherHonour?: string;
            /** @description An honour to take away. */
            removeHonour?: string;
            /** @description A scar to give. */
            scar?: string;
            /** @description A scar to take away. */
            removeScar?: string;
        };
        NewHonour: {
            /** @description The id of the unit. */
            unitId: string;
            /** @description A Battle Trait. */
            trait?: string;
            /** @description A Crusade Relic. */
            relic?: string;
            /** @description The weapon to modify, or the one that becomes the relic. */
            weapon?: string;
            /** @description The weapon's modifications. */
            modifications?: string[];
            /** @description An honour of the unit's veteran path, or the one that the trait brings. */
            veteranHonour?: string;
            /** @description The honour to give up, when the card is full. */
            replaces?: string;
            /** @description The id of the roll that decides it; name the honour too if the roll gave two. */
            rollId?: string;
        };
        NewHonourRoll: {
            /** @description The id of the unit. */
            unitId: string;
            /** @description The id of a table of Battle Traits. */
            table?: string;
            /** @description The weapon to modify. */
            weapon?: string;
            /** @description Dice rolled at the table. Without them, the platform rolls. */
            dice?: number[];
        };
        NewImport: {
            /** @description The units to add. */
            units: components["schemas"]["ImportedUnit"][];
            /** @description What the force brings from an earlier record. It needs approval. */
            openingBalance?: {
                /** @description Its RP. */
                rp?: number;
                /** @description Its Supply Limit. */
                supplyLimit?: number;
                /** @description Its Battle tally. */
                battles?: number;
                /** @description Its victories. */
                victories?: number;
            };
            /** @description Ignored, so that a preview can be sent back whole. */
            list?: unknown;
            /** @description Ignored, so that a preview can be sent back whole. */
            outcome?: unknown;
            /** @description Ignored, so that a preview can be sent back whole. */
            warnings?: unknown;
            /** @description Ignored, so that a preview can be sent back whole. */
            matches?: unknown;
        };
        NewInvitation: {
            /** @description A player, unless stated. */
            role?: "player" | "organiser";
            /** @description How long it works. 30, unless stated. */
            days?: number;
            /** @description How many people it admits. Any number, unless stated. */
            maxUses?: number;
            /** @description The id of a player without an account, whose history the link hands over. */
            memberId?: string;
        };
        NewLeague: {
            /** @description A private league shows nothing to outsiders. */
            visibility?: "public" | "private";
            /** Format: time-zone */
            timeZone?: string;
            /** @description How long an unanswered result waits before it confirms itself. */
            confirmationHours?: number;
            /** @description XP, scars and RP wait until the result is confirmed. */
            holdRewards?: boolean;
            /** @description Whoever follows a link waits for an organiser to approve them. Off, unless stated. */
            approveMembers?: boolean;
            /** @description A battle with a guest in it counts for the standings. Off, unless stated. */
            countGuestBattles?: boolean;
            name: string;
            /** @description The league's name in addresses. */
            slug?: string;
            seasonName?: string;
        };
        NewListTerms: {
            /** @description The id of the season. The current one, unless stated. */
            seasonId?: string;
            /**
             * Format: date-time
             * @description When the lists are due, and revealed. Without one they stay hidden.
             */
            deadline?: string;
            /** @description The most points that a list may have. */
            pointsLimit?: number;
        };
        NewPacing: {
            /** @description The first day of the first period, in the league's time zone. */
            startsOn: string;
            /** @description How long a period is. */
            period: "day" | "week" | "fortnight" | "month";
            /** @description Rewarded games that each player gains every period. Unused ones keep. */
            gamesPerPeriod?: number;
            /** @description What a force that joins late may take, once. */
            lateJoiners?: {
                /** @description Forces that start on this day or later qualify, in the league's time zone. */
                from: string;
                /** @description How many units rise one rank. */
                promotions: number;
                /** @description RP that come with it. */
                rp?: number;
                /** @description Added to the Supply Limit. */
                supplyLimit?: number;
            };
            /** @description The most Crusade points by which an army may exceed its opponent's. */
            maxGap?: number;
            /** @description The most forces that a player may have, dropped ones apart. */
            forcesPerPlayer?: number;
            /** @description RP that a force gains for each whole period on leave. */
            leaveRp?: number;
        };
        NewPoints: {
            /** @description Its whole cost, with wargear and any Enhancement. */
            points: number;
        };
        NewRequisition: {
            /** @description The requisition's id. */
            requisition: string;
            /** @description The id of the unit that it is for. */
            unitId?: string;
            /** @description The scar to remove. */
            scar?: string;
            /** @description The Enhancement to take. */
            enhancement?: string;
            /** @description The weapon that the Enhancement replaces. */
            replacesWeapon?: string;
            /** @description The veteran path to join, where more than one is open. */
            path?: string;
            /** @description The honour to give up for the path's first, when the card is full. */
            replaces?: string;
            /** @description Its whole cost, with wargear and any Enhancement. */
            points?: number;
            /** @description How many models it has. */
            models?: number;
            /** @description Its models. */
            composition?: {
                /** @description The model. */
                name: string;
                /** @description How many. */
                count: number;
            }[];
            /** @description Its weapons. */
            weapons?: string[];
            /** @description Its other wargear. */
            wargear?: string[];
        };
        NewRound: {
            /** @description The id of the competition. */
            competitionId: string;
            /** @description The number that the round must have, so that it is not published twice. */
            number?: number;
            /** @description What the lots are drawn from. */
            seed?: string;
            /** @description The pairings, in place of those drawn. */
            pairings?: {
                /** @description Its table. */
                table: number;
                /** @description One alone has a bye. */
                forceIds: string[];
            }[];
            /** @description Two to change places. */
            swap?: string[];
            /**
             * Format: date-time
             * @description When its results must have been reported.
             */
            deadline: string;
            /**
             * Format: date-time
             * @description When it begins, or began. Now, unless stated.
             */
            startsAt?: string;
        };
        NewRuling: {
            /** @description The id of the battle. */
            battleId: string;
            /** @description What the organiser decided. */
            verdict: "upheld" | "amended" | "voided" | "reversed";
            /** @description For an amendment: the sides that change. */
            sides?: {
                /** @description The id of the force. */
                forceId: string;
                /** @description What a player states for their side of a battle. */
                report: {
                    /** @description The army. */
                    units: {
                        /** @description The unit's id. */
                        unitId: string;
                        /** @description Enemy units that it destroyed. An Attached unit credits each to one of its parts. */
                        kills?: number;
                        /** @description Of those, the ones shot. */
                        rangedKills?: number;
                        /** @description Of those, the ones that fell in melee. */
                        meleeKills?: number;
                        /** @description Of those, STRIDING BEHEMOTHS units that were not TITANIC. */
                        behemothKills?: number;
                        /** @description Of those, TITANIC STRIDING BEHEMOTHS units. */
                        titanicBehemothKills?: number;
                        /** @description It was destroyed at the end of the battle. An Out of Action roll implies this. */
                        destroyed?: boolean;
                        /** @description One D6. A D3 is a D6 halved, rounding up. */
                        outOfAction?: {
                            /** @description The natural roll, before any modifier. */
                            value: number;
                            /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                            source: "table" | "platform";
                        };
                        /** @description From the enemy's rules, such as -2 for Thunderous Blows. */
                        outOfActionModifier?: number;
                        /** @description The scar taken for a failed test. */
                        scar?: string;
                        /** @description The dice rolled for the scar, re-rolls included. */
                        scarDice?: {
                            /** @description The natural roll, before any modifier. */
                            value: number;
                            /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                            source: "table" | "platform";
                        }[];
                        /** @description The honour lost to a Devastating Blow. */
                        loseHonour?: string;
                        /** @description For a Leader, the id of its Bodyguard unit. */
                        attachedTo?: string;
                        /** @description It is painted. */
                        painted?: boolean;
                    }[];
                    /** @description The army's Faction keyword. The force's, unless stated. */
                    faction?: string;
                    /** @description The army's detachment. */
                    detachment?: string;
                    /** @description The Warlord's unit id. The first CHARACTER, unless stated. */
                    warlord?: string;
                    /** @description The part that a side played in the mission. */
                    role?: "attacker" | "defender";
                    /** @description Units added during the battle. They leave no trace on the Order of Battle. */
                    summoned?: string[];
                    /** @description Ids of the units Marked for Greatness. */
                    marked?: string[];
                    /** @description Its Agendas. */
                    agendas?: {
                        /** @description The Agenda's id. */
                        id: string;
                        /** @description Who achieved it. */
                        achievements: {
                            /** @description The unit that achieved it. */
                            unitId: string;
                            /** @description The deed's id. The Agenda's first, unless stated. */
                            deed?: string;
                            /** @description How often. Once, unless stated. */
                            times?: number;
                            /** @description One die for each time, where the XP is rolled for. */
                            dice?: {
                                /** @description The natural roll, before any modifier. */
                                value: number;
                                /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                                source: "table" | "platform";
                            }[];
                        }[];
                    }[];
                    /** @description Its Blessings. */
                    blessings?: {
                        /** @description The Blessing's id. */
                        id: string;
                        /** @description For Mass Devouring: units in the enemy army. */
                        enemyUnits?: number;
                        /** @description For Mass Devouring: those destroyed or Below Half-strength at the end. */
                        enemyUnitsBroken?: number;
                    }[];
                    /** @description The enemy army's Crusade points, for when that side has not filed. */
                    opponentCrusadePoints?: number;
                    /** @description The side's choices for the victor bonus. They count only if its win is confirmed. */
                    victorBonus?: {
                        /** @description The units picked for XP, a further mark or an honour. */
                        unitIds?: string[];
                        /** @description One D6. A D3 is a D6 halved, rounding up. */
                        die?: {
                            /** @description The natural roll, before any modifier. */
                            value: number;
                            /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                            source: "table" | "platform";
                        };
                        /** @description One D6. A D3 is a D6 halved, rounding up. */
                        reroll?: {
                            /** @description The natural roll, before any modifier. */
                            value: number;
                            /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                            source: "table" | "platform";
                        };
                        /** @description The condition of the bonus's further reward was met. */
                        conditionMet?: boolean;
                    };
                };
            }[];
            /** @description The score of every force and guest. Allies share one, so a request can give it for any of them. */
            scores?: {
                /** @description The id of the force or guest. */
                forceId: string;
                /** @description Its final score. */
                vp: number;
                /** @description It won, whatever the scores. If any side says so, all that do not have lost. */
                won?: boolean;
            }[];
            /**
             * Format: date-time
             * @description For an amendment: when it was really played.
             */
            playedAt?: string;
            /** @description For an amendment: the battle size's id. */
            size?: string;
            /** @description For an amendment: the mission's id. */
            mission?: string;
            /** @description The id of the ruling to reverse. */
            reverses?: string;
            /** @description Later honours and requisitions that stand although unearned. */
            letStand?: string[];
            /** @description Why. A preview needs none. */
            reason: string;
            /** @description Pins the ruling and all that its preview read. Send it with the ruling. */
            token: string;
        };
        NewSeason: {
            name: string;
            /** @description What is played. */
            kind?: "crusade" | "matched-play";
            /** @description The id of the mission pack that its scorecards use. */
            missionPack?: string;
        };
        NewSide: {
            /** @description The id of the force that you act for, if it is not your own. */
            forceId?: string;
            /** @description What a player states for their side of a battle. */
            report: {
                /** @description The army. */
                units: {
                    /** @description The unit's id. */
                    unitId: string;
                    /** @description Enemy units that it destroyed. An Attached unit credits each to one of its parts. */
                    kills?: number;
                    /** @description Of those, the ones shot. */
                    rangedKills?: number;
                    /** @description Of those, the ones that fell in melee. */
                    meleeKills?: number;
                    /** @description Of those, STRIDING BEHEMOTHS units that were not TITANIC. */
                    behemothKills?: number;
                    /** @description Of those, TITANIC STRIDING BEHEMOTHS units. */
                    titanicBehemothKills?: number;
                    /** @description It was destroyed at the end of the battle. An Out of Action roll implies this. */
                    destroyed?: boolean;
                    /** @description One D6. A D3 is a D6 halved, rounding up. */
                    outOfAction?: {
                        /** @description The natural roll, before any modifier. */
                        value: number;
                        /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                        source: "table" | "platform";
                    };
                    /** @description From the enemy's rules, such as -2 for Thunderous Blows. */
                    outOfActionModifier?: number;
                    /** @description The scar taken for a failed test. */
                    scar?: string;
                    /** @description The dice rolled for the scar, re-rolls included. */
                    scarDice?: {
                        /** @description The natural roll, before any modifier. */
                        value: number;
                        /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                        source: "table" | "platform";
                    }[];
                    /** @description The honour lost to a Devastating Blow. */
                    loseHonour?: string;
                    /** @description For a Leader, the id of its Bodyguard unit. */
                    attachedTo?: string;
                    /** @description It is painted. */
                    painted?: boolean;
                }[];
                /** @description The army's Faction keyword. The force's, unless stated. */
                faction?: string;
                /** @description The army's detachment. */
                detachment?: string;
                /** @description The Warlord's unit id. The first CHARACTER, unless stated. */
                warlord?: string;
                /** @description The part that a side played in the mission. */
                role?: "attacker" | "defender";
                /** @description Units added during the battle. They leave no trace on the Order of Battle. */
                summoned?: string[];
                /** @description Ids of the units Marked for Greatness. */
                marked?: string[];
                /** @description Its Agendas. */
                agendas?: {
                    /** @description The Agenda's id. */
                    id: string;
                    /** @description Who achieved it. */
                    achievements: {
                        /** @description The unit that achieved it. */
                        unitId: string;
                        /** @description The deed's id. The Agenda's first, unless stated. */
                        deed?: string;
                        /** @description How often. Once, unless stated. */
                        times?: number;
                        /** @description One die for each time, where the XP is rolled for. */
                        dice?: {
                            /** @description The natural roll, before any modifier. */
                            value: number;
                            /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                            source: "table" | "platform";
                        }[];
                    }[];
                }[];
                /** @description Its Blessings. */
                blessings?: {
                    /** @description The Blessing's id. */
                    id: string;
                    /** @description For Mass Devouring: units in the enemy army. */
                    enemyUnits?: number;
                    /** @description For Mass Devouring: those destroyed or Below Half-strength at the end. */
                    enemyUnitsBroken?: number;
                }[];
                /** @description The enemy army's Crusade points, for when that side has not filed. */
                opponentCrusadePoints?: number;
                /** @description The side's choices for the victor bonus. They count only if its win is confirmed. */
                victorBonus?: {
                    /** @description The units picked for XP, a further mark or an honour. */
                    unitIds?: string[];
                    /** @description One D6. A D3 is a D6 halved, rounding up. */
                    die?: {
                        /** @description The natural roll, before any modifier. */
                        value: number;
                        /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                        source: "table" | "platform";
                    };
                    /** @description One D6. A D3 is a D6 halved, rounding up. */
                    reroll?: {
                        /** @description The natural roll, before any modifier. */
                        value: number;
                        /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                        source: "table" | "platform";
                    };
                    /** @description The condition of the bonus's further reward was met. */
                    conditionMet?: boolean;
                };
            };
            /** @description The score of every force and guest. Allies share one, so a request can give it for any of them. */
            scores?: {
                /** @description The id of the force or guest. */
                forceId: string;
                /** @description Its final score. */
                vp: number;
                /** @description It won, whatever the scores. If any side says so, all that do not have lost. */
                won?: boolean;
            }[];
            /**
             * Format: date-time
             * @description When it was played. Now, unless stated. The first report settles it.
             */
            playedAt?: string;
        };
        NewStandingAdjustment: {
            /** @description The id of the force. */
            forceId: string;
            /** @description A bonus or, if negative, a penalty. */
            amount: number;
            /** @description The figure of the standings that it moves. */
            figure?: "campaignPoints" | "record" | "vp" | "twentyNil";
            reason: string;
        };
        NewStatement: {
            /** @description The id of the force that you act for, if it is not your own. */
            forceId?: string;
            /** @description Your case. Anyone who can see the league can read it. */
            statement: string;
        };
        NewTieBreaks: {
            /** @description The id of the season. The current one, unless stated. */
            seasonId?: string;
            /** @description The first ranks the table, and each of the others parts the forces that are still level. */
            tieBreaks: ("campaignPoints" | "record" | "wins" | "opponentsRecord" | "vp" | "vpDifference" | "twentyNil" | "headToHead")[];
            /** @description The season's own 20-0 table, from the smallest difference. It scores all of the season's games. */
            bands?: {
                /** @description The smallest difference in VP. */
                minDifference: number;
                /** @description For the higher scorer. */
                higher: number;
                /** @description For the lower scorer. */
                lower: number;
            }[];
        };
        NewUnit: {
            /** @description Its datasheet's keywords. */
            keywords?: string[];
            /** @description Its Faction keywords. */
            factionKeywords?: string[];
            /** @description Keywords chosen when it joined, such as its Chapter. */
            selectableKeywords?: string[];
            /** @description Keywords that a detachment gives it. */
            grantedKeywords?: string[];
            /** @description Its datasheet's name. */
            datasheet: string;
            /** @description How many models it has. */
            models?: number;
            /** @description Its weapons. */
            weapons?: string[];
            /** @description Its other wargear. */
            wargear?: string[];
            /** @description Its models. */
            composition?: {
                /** @description The model. */
                name: string;
                /** @description How many. */
                count: number;
            }[];
            /** @description Rules that it selects before a battle. */
            selectedRules?: string[];
            /** @description Unique within its force. */
            name: string;
            /** @description Its whole cost, with wargear and any Enhancement. */
            points: number;
            /** @description Its Enhancement. */
            enhancement?: string;
            /** @description Shared by the parts of a split unit, which are fielded together. */
            splitGroup?: string;
        };
        /** Notice */
        Notice: {
            id: string;
            /** @description What happened. More kinds may be added. */
            kind: "result-reported" | "result-confirmed" | "witness-needed" | "deadline-near" | "deadline-passed" | "dispute-opened" | "dispute-answered" | "dispute-withdrawn" | "ruling-made" | "challenge-received" | "challenge-accepted" | "challenge-declined" | "challenge-expired" | "applicant-waiting" | "application-approved" | "import-waiting" | "announcement-made" | "fixture-made" | "fixture-changed";
            /**
             * Format: date-time
             * @description When it appeared.
             */
            at: string;
            /** @description Plain text. */
            sentence: string;
            read: boolean;
            /** @description It asked for something, which has since been dealt with. */
            settled: boolean;
            league: {
                id: string;
                slug: string;
                name: string;
            };
            about: {
                battleId?: string;
                challengeId?: string;
                announcementId?: string;
                memberId?: string;
                forceId?: string;
                importId?: string;
                fixtureId?: string;
                seasonId?: string;
            };
        };
        NoticesRead: {
            /** @description All of mine, unless stated. */
            ids?: string[];
        };
        /**
         * OrderOfBattle
         * @description A force's units and supply.
         */
        OrderOfBattle: {
            /** @description The id of the force. */
            forceId: string;
            /** @description The id of its season. */
            seasonId: string;
            /** @description The id of its player. */
            memberId: string;
            /** @description Its name. */
            name: string;
            /** @description Its faction. */
            faction: string;
            /** @description It is a matched-play entrant, with a list under `entries` and no units here. */
            matchedPlay?: boolean;
            /** @description Its Supply Limit. */
            supplyLimit: number;
            /** @description The points of its units. */
            supplyUsed: number;
            /** @description It loses nothing, but can add no points until it fits. */
            overSupplyLimit: boolean;
            /** @description How many units it has. */
            unitCount: number;
            /** @description The id of an import that awaits an organiser. */
            waitingImportId?: string;
            /** @description The player's notes. */
            notes?: string;
            /** @description In the order that they joined. */
            units: components["schemas"]["ListedUnit"][];
            /** @description Units that were removed or lost. They use no supply. */
            departed: components["schemas"]["DepartedUnit"][];
        };
        PasswordChange: {
            password?: string;
            newPassword: string;
        };
        PasswordProof: {
            password?: string;
        };
        PasswordReset: {
            /** @description What follows the # in the link. */
            token: string;
            password: string;
        };
        /**
         * PlacedBattle
         * @description A battle's place in its campaign.
         */
        PlacedBattle: {
            battleId: string;
            /**
             * Format: date-time
             * @description When it was played. Missing while it has no result that counts.
             */
            playedAt?: string;
            /** @description Missing if it was played after the last phase. */
            playedIn?: number;
            /** @description The phase that its points count in. */
            phase?: number;
            /** @description The phase that an organiser moved it to. */
            movedTo?: number;
            /** @description The id of a site, which the organiser chooses. */
            siteId?: string;
            siteName?: string;
            heldBefore?: components["schemas"]["CampaignContender"];
            heldAfter?: components["schemas"]["CampaignContender"];
            sides: {
                forceId: string;
                name: string;
                alliance?: components["schemas"]["CampaignContender"];
                /** @description How it fared. */
                outcome: "win" | "draw" | "loss";
                campaignPoints: number;
            }[];
        };
        /** PlayerRecord */
        PlayerRecord: {
            memberId: string;
            /** @description How many they had a force in. */
            seasons: number;
            /** @description The best of their forces that have played. */
            bestRank?: number;
            /** @description Games that were played, so no byes or forfeits. */
            played: number;
            wins: number;
            draws: number;
            losses: number;
            vp: number;
            vpAgainst: number;
            /** @description From 0 to 1, with a draw as half a win. */
            winRate: number;
        };
        /**
         * PointsPreview
         * @description What publishing an upload would do now.
         */
        PointsPreview: {
            /** @description The policy that holds unless another is stated. */
            policy: "stay-over" | "raise-limit" | "advance-rp";
            /** @description Those that the league's rules allow. */
            policies: ("stay-over" | "raise-limit" | "advance-rp")[];
            /** @description Those that go furthest over their limits first. */
            forces: components["schemas"]["RepricedForce"][];
        };
        /**
         * Problem
         * @description An RFC 9457 problem.
         */
        Problem: {
            type: string;
            title: string;
            status: number;
            /** @description Stable, for programs. */
            code: string;
            /** @description A sentence for the player. */
            detail: string;
            errors?: {
                field: string;
                detail: string;
                line?: number;
            }[];
        };
        ProfileChange: {
            name?: string;
            mailNotices?: boolean;
        };
        ProviderLink: {
            /** @description The path to come back to. */
            return?: string;
        };
        Publication: {
            /** @description What happens to a force that new prices push over its Supply Limit: it stays over and can add nothing, its limit rises by the difference, or it buys the increases that it needs, on credit if it lacks the RP. */
            policy?: "stay-over" | "raise-limit" | "advance-rp";
        };
        /**
         * QueuedDispute
         * @description An open dispute, with any scores that its side gave.
         */
        QueuedDispute: {
            /** @description The id of the dispute. */
            disputeId: string;
            /** @description The id of the force that opened it. */
            forceId: string;
            /**
             * Format: date-time
             * @description When it joined the queue.
             */
            since: string;
            /** @description The score of every force and guest. Allies share one, so a request can give it for any of them. */
            scores?: {
                /** @description The id of the force or guest. */
                forceId: string;
                /** @description Its final score. */
                vp: number;
                /** @description It won, whatever the scores. If any side says so, all that do not have lost. */
                won?: boolean;
            }[];
            /** @description The other side has made a statement. */
            answered: boolean;
            /** @description You played in the battle. */
            ownGame: boolean;
            battle: components["schemas"]["BattleSummary"];
        };
        /** Race */
        Race: {
            seasonId: string;
            forces: {
                forceId: string;
                name: string;
                faction: string;
                memberId: string;
                rank: number;
                /** @description Its running total, in order of play. */
                points: {
                    /**
                     * Format: date-time
                     * @description When the battle was played.
                     */
                    at: string;
                    campaignPoints: number;
                }[];
            }[];
        };
        /**
         * Receipt
         * @description The answer to a change. A retry gets the same one.
         */
        Receipt: {
            /** @description The id of what was made or changed. */
            id: string;
            /** Format: date-time */
            at: string;
            /** @description What this service recorded. Other services record the consequences. */
            events: {
                id: string;
                type: string;
                data: {
                    [key: string]: unknown;
                };
            }[];
        };
        /**
         * ReportCheck
         * @description What a report would do. Nothing was recorded.
         */
        ReportCheck: {
            /** @description The same request would be accepted now. */
            accepted: boolean;
            refusals: {
                /** @description The rule. */
                code: string;
                /** @description A sentence for the player. */
                detail: string;
            }[];
            /** @description Its scores differ from those on record. */
            opensDispute: boolean;
            sides: {
                /** @description The id of the force. */
                forceId: string;
                /** @description It would wait for a witness to its dice. */
                needsWitness: boolean;
                /** @description Its player has no rewarded game left, so it would gain and suffer nothing. */
                unrewarded?: boolean;
                warnings: string[];
                /** @description The RP that it would gain, before any victor bonus. */
                rp: number;
                units: {
                    /** @description The id of the unit. */
                    unitId: string;
                    /** @description The XP that it would gain, before any victor bonus. */
                    xp: number;
                    /** @description Ranks gained. */
                    ranks: string[];
                    /** @description Scars gained. */
                    scars: string[];
                    /** @description Honours lost. */
                    honoursLost: string[];
                    /** @description It would be lost for good. */
                    lost: boolean;
                }[];
            }[];
        };
        /** RepricedForce */
        RepricedForce: {
            /** @description The id of the force. */
            forceId: string;
            name: string;
            supplyLimit: number;
            /** @description As it is now. */
            supplyUsed: number;
            /** @description What the new prices add or, if negative, take away. */
            change: number;
            /** @description By how much they take it over its limit. `raise-limit` adds this. */
            pushedOver: number;
            /** @description What `advance-rp` buys. */
            advance: {
                supply: number;
                rp: number;
            };
            units: {
                /** @description The id of the unit. */
                unitId: string;
                name: string;
                from: number;
                to: number;
            }[];
        };
        ResetRequest: {
            /** Format: email */
            email: string;
        };
        RosterNotes: {
            /** @description Readers of the league can see it. Empty text clears it. */
            text: string;
        };
        RoundExtension: {
            /**
             * Format: date-time
             * @description The new deadline.
             */
            deadline: string;
        };
        /** RoundPreview */
        RoundPreview: {
            number: number;
            title: string;
            seed: string;
            /** @description Earlier fixtures with no result. Swiss pairs them as draws. */
            unfinished: number;
            pairings: {
                table: number;
                pod?: number;
                forces: {
                    forceId: string;
                    name: string;
                    faction: string;
                    memberId: string;
                    wins: number;
                    draws: number;
                    losses: number;
                }[];
                warnings: ("rematch" | "second-bye" | "same-club" | "same-alliance")[];
            }[];
            /** @description On leave, or dropped out. */
            leftOut: {
                forceId: string;
                name: string;
                faction: string;
                memberId: string;
                attendance: string;
            }[];
        };
        RoundWishes: {
            /** @description The id of the competition. */
            competitionId: string;
            /** @description The number that the round must have, so that it is not published twice. */
            number?: number;
            /** @description What the lots are drawn from. */
            seed?: string;
            /** @description The pairings, in place of those drawn. */
            pairings?: {
                /** @description Its table. */
                table: number;
                /** @description One alone has a bye. */
                forceIds: string[];
            }[];
            /** @description Two to change places. */
            swap?: string[];
        };
        /** RowRemark */
        RowRemark: {
            /** @description The sheet's name, in a workbook. */
            sheet?: string;
            /** @description As the spreadsheet numbers it. */
            row: number;
            detail: string;
        };
        /** Ruling */
        Ruling: {
            /** @description The id of the ruling. */
            rulingId: string;
            /** @description What the organiser decided. */
            verdict: "upheld" | "amended" | "voided" | "reversed";
            /**
             * Format: date-time
             * @description When.
             */
            at: string;
            /** @description The id of the member who did it. */
            memberId?: string;
            /** @description The organiser's reason. */
            reason?: string;
            /** @description The organiser played in the battle. */
            ownGame: boolean;
            /** @description The id of the ruling that it reverses. */
            reverses?: string;
            /** @description No later ruling has reversed it. */
            inForce: boolean;
            /** @description The dependants that it let stand. */
            letStand: string[];
        };
        RulingForCards: {
            /** @description The id of the battle. */
            battleId: string;
            /** @description The forces that fight. */
            forces: {
                /** @description The id of the force. */
                forceId: string;
            }[];
            /** @description Names exactly the rules that a decision used. */
            rules: {
                /** @description The pack's id. */
                pack: string;
                /** @description The pack's version. */
                version: number;
                /** @description The version of the league's house rules. 0 means none. */
                houseRules: number;
            };
            /** @description The battle counts for nothing, and has neither sides nor result. */
            voided: boolean;
            /** @description The sides that are filed. */
            sides: {
                /** @description The id of the force. */
                forceId: string;
                /** @description A side's report as it was accepted. */
                side: {
                    /** @description The army. */
                    units: {
                        /** @description The unit's id. */
                        unitId: string;
                        /** @description Enemy units that it destroyed. */
                        kills: number;
                        /** @description Of those, the ones shot. */
                        rangedKills?: number;
                        /** @description Of those, the ones that fell in melee. */
                        meleeKills?: number;
                        /** @description Of those, STRIDING BEHEMOTHS units that were not TITANIC. */
                        behemothKills?: number;
                        /** @description Of those, TITANIC STRIDING BEHEMOTHS units. */
                        titanicBehemothKills?: number;
                        /** @description It was destroyed at the end of the battle. */
                        destroyed: boolean;
                        /** @description One D6. A D3 is a D6 halved, rounding up. */
                        outOfAction?: {
                            /** @description The natural roll, before any modifier. */
                            value: number;
                            /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                            source: "table" | "platform";
                        };
                        /** @description From the enemy's rules, such as -2 for Thunderous Blows. */
                        outOfActionModifier?: number;
                        /** @description The scar taken for a failed test. */
                        scar?: string;
                        /** @description The dice rolled for the scar, re-rolls included. */
                        scarDice?: {
                            /** @description The natural roll, before any modifier. */
                            value: number;
                            /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                            source: "table" | "platform";
                        }[];
                        /** @description The honour lost to a Devastating Blow. */
                        loseHonour?: string;
                        /** @description For a Leader, the id of its Bodyguard unit. */
                        attachedTo?: string;
                        /** @description It is painted. */
                        painted?: boolean;
                        /** @description Its name then. */
                        name: string;
                        /** @description Its datasheet then. */
                        datasheet: string;
                        /** @description Its points then. */
                        points: number;
                        /** @description Its Crusade points then. */
                        crusadePoints: number;
                        /** @description Its honours then. */
                        honours: {
                            /** @description A Battle Trait, Weapon Modifications, a Crusade Relic, an honour of a veteran path, or one from another book. */
                            category: "trait" | "weapon" | "relic" | "veteran" | "other";
                            /** @description The trait's or relic's name. Weapon Modifications go by their weapon's name. */
                            name: string;
                            /** @description The Weapon Modifications. */
                            modifications?: string[];
                            /** @description The id of a relic's tier. */
                            tier?: string;
                            /** @description The weapon that became this relic. */
                            weapon?: string;
                            /** @description The honour that brought this one, which then takes no slot and adds no points. */
                            grantedBy?: string;
                            /** @description What it adds, for an honour that the pack does not know. */
                            crusadePoints?: number;
                        }[];
                        /** @description Its scars then. */
                        scars: string[];
                    }[];
                    /** @description The army's Faction keyword. The force's, unless stated. */
                    faction?: string;
                    /** @description The army's detachment. */
                    detachment?: string;
                    /** @description The Warlord's unit id. The first CHARACTER, unless stated. */
                    warlord?: string;
                    /** @description The part that a side played in the mission. */
                    role?: "attacker" | "defender";
                    /** @description Units added during the battle. They leave no trace on the Order of Battle. */
                    summoned?: string[];
                    /** @description Ids of the units Marked for Greatness. */
                    marked?: string[];
                    /** @description Its Agendas. */
                    agendas?: {
                        /** @description The Agenda's id. */
                        id: string;
                        /** @description Who achieved it. */
                        achievements: {
                            /** @description The unit that achieved it. */
                            unitId: string;
                            /** @description The deed's id. The Agenda's first, unless stated. */
                            deed?: string;
                            /** @description How often. Once, unless stated. */
                            times?: number;
                            /** @description One die for each time, where the XP is rolled for. */
                            dice?: {
                                /** @description The natural roll, before any modifier. */
                                value: number;
                                /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                                source: "table" | "platform";
                            }[];
                        }[];
                    }[];
                    /** @description Its Blessings. */
                    blessings?: {
                        /** @description The Blessing's id. */
                        id: string;
                        /** @description For Mass Devouring: units in the enemy army. */
                        enemyUnits?: number;
                        /** @description For Mass Devouring: those destroyed or Below Half-strength at the end. */
                        enemyUnitsBroken?: number;
                    }[];
                    /** @description The enemy army's Crusade points, for when that side has not filed. */
                    opponentCrusadePoints?: number;
                    /** @description The side's choices for the victor bonus. They count only if its win is confirmed. */
                    victorBonus?: {
                        /** @description The units picked for XP, a further mark or an honour. */
                        unitIds?: string[];
                        /** @description One D6. A D3 is a D6 halved, rounding up. */
                        die?: {
                            /** @description The natural roll, before any modifier. */
                            value: number;
                            /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                            source: "table" | "platform";
                        };
                        /** @description One D6. A D3 is a D6 halved, rounding up. */
                        reroll?: {
                            /** @description The natural roll, before any modifier. */
                            value: number;
                            /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                            source: "table" | "platform";
                        };
                        /** @description The condition of the bonus's further reward was met. */
                        conditionMet?: boolean;
                    };
                    /** @description The id of the player who saw the dice rolled at the table. */
                    witnessedBy?: string;
                    /** @description The battle size's id. */
                    size: string;
                    /** @description The mission's id. */
                    mission?: string;
                    /** @description The battle was a skirmish. */
                    skirmish?: boolean;
                    /** @description The army's points. */
                    points: number;
                    /** @description The army's Crusade points. */
                    crusadePoints: number;
                    /** @description How far its Crusade points fell short of the enemy's. 0 if they did not, or if unknown. */
                    underdogGap: number;
                    /** @description What looked odd, and was accepted. */
                    warnings: string[];
                };
                held: boolean;
            }[];
            /** @description A result that counts. */
            result?: {
                /** @description The id of the season. */
                seasonId: string;
                /** @description The battle size's id. */
                size: string;
                /** @description It was a skirmish. */
                skirmish: boolean;
                /**
                 * Format: date-time
                 * @description When it was played.
                 */
                playedAt: string;
                /** @description Names exactly the rules that a decision used. */
                rules: {
                    /** @description The pack's id. */
                    pack: string;
                    /** @description The pack's version. */
                    version: number;
                    /** @description The version of the league's house rules. 0 means none. */
                    houseRules: number;
                };
                /** @description Each force's result. */
                sides: {
                    /** @description The id of the force. */
                    forceId: string;
                    /** @description Its final score. */
                    vp: number;
                    /** @description How it fared. */
                    outcome: "win" | "draw" | "loss";
                    /** @description Forces with the same number fought as allies. Without one, it fought alone. */
                    team?: number;
                    /**
                     * @description It is no force of the league, and has no standing.
                     * @constant
                     */
                    guest?: true;
                }[];
                /** @description It is matched play: scores only, with no reports and no Crusade rewards. */
                matchedPlay?: boolean;
                /** @description A guest fought in it, in a league that keeps such battles out of the standings. */
                unranked?: boolean;
                /** @description Only guests opposed the side that reported it, so nobody has vouched for it. */
                unconfirmed?: boolean;
            };
            /** @description Later honours and requisitions that stand although unearned. */
            letStand: string[];
        };
        /**
         * RulingPreview
         * @description Every consequence of a ruling. Nothing was recorded.
         */
        RulingPreview: {
            /** @description Pins the ruling and all that its preview read. Send it with the ruling. */
            token: string;
            /** @description How the battle would stand. An amended side lists its warnings. */
            ruling: {
                /** @description The id of the battle. */
                battleId: string;
                /** @description What the organiser decided. */
                verdict: "upheld" | "amended" | "voided" | "reversed";
                /** @description The id of the ruling that this one reverses. */
                reverses?: string;
                /** @description The organiser played in the battle. */
                ownGame: boolean;
                /** @description The forces that fight. */
                forces: {
                    /** @description The id of the force. */
                    forceId: string;
                }[];
                /** @description Names exactly the rules that a decision used. */
                rules: {
                    /** @description The pack's id. */
                    pack: string;
                    /** @description The pack's version. */
                    version: number;
                    /** @description The version of the league's house rules. 0 means none. */
                    houseRules: number;
                };
                /** @description The battle counts for nothing, and has neither sides nor result. */
                voided: boolean;
                /** @description The sides that are filed. */
                sides: {
                    /** @description The id of the force. */
                    forceId: string;
                    /** @description A side's report as it was accepted. */
                    side: {
                        /** @description The army. */
                        units: {
                            /** @description The unit's id. */
                            unitId: string;
                            /** @description Enemy units that it destroyed. */
                            kills: number;
                            /** @description Of those, the ones shot. */
                            rangedKills?: number;
                            /** @description Of those, the ones that fell in melee. */
                            meleeKills?: number;
                            /** @description Of those, STRIDING BEHEMOTHS units that were not TITANIC. */
                            behemothKills?: number;
                            /** @description Of those, TITANIC STRIDING BEHEMOTHS units. */
                            titanicBehemothKills?: number;
                            /** @description It was destroyed at the end of the battle. */
                            destroyed: boolean;
                            /** @description One D6. A D3 is a D6 halved, rounding up. */
                            outOfAction?: {
                                /** @description The natural roll, before any modifier. */
                                value: number;
                                /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                                source: "table" | "platform";
                            };
                            /** @description From the enemy's rules, such as -2 for Thunderous Blows. */
                            outOfActionModifier?: number;
                            /** @description The scar taken for a failed test. */
                            scar?: string;
                            /** @description The dice rolled for the scar, re-rolls included. */
                            scarDice?: {
                                /** @description The natural roll, before any modifier. */
                                value: number;
                                /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                                source: "table" | "platform";
                            }[];
                            /** @description The honour lost to a Devastating Blow. */
                            loseHonour?: string;
                            /** @description For a Leader, the id of its Bodyguard unit. */
                            attachedTo?: string;
                            /** @description It is painted. */
                            painted?: boolean;
                            /** @description Its name then. */
                            name: string;
                            /** @description Its datasheet then. */
                            datasheet: string;
                            /** @description Its points then. */
                            points: number;
                            /** @description Its Crusade points then. */
                            crusadePoints: number;
                            /** @description Its honours then. */
                            honours: {
                                /** @description A Battle Trait, Weapon Modifications, a Crusade Relic, an honour of a veteran path, or one from another book. */
                                category: "trait" | "weapon" | "relic" | "veteran" | "other";
                                /** @description The trait's or relic's name. Weapon Modifications go by their weapon's name. */
                                name: string;
                                /** @description The Weapon Modifications. */
                                modifications?: string[];
                                /** @description The id of a relic's tier. */
                                tier?: string;
                                /** @description The weapon that became this relic. */
                                weapon?: string;
                                /** @description The honour that brought this one, which then takes no slot and adds no points. */
                                grantedBy?: string;
                                /** @description What it adds, for an honour that the pack does not know. */
                                crusadePoints?: number;
                            }[];
                            /** @description Its scars then. */
                            scars: string[];
                        }[];
                        /** @description The army's Faction keyword. The force's, unless stated. */
                        faction?: string;
                        /** @description The army's detachment. */
                        detachment?: string;
                        /** @description The Warlord's unit id. The first CHARACTER, unless stated. */
                        warlord?: string;
                        /** @description The part that a side played in the mission. */
                        role?: "attacker" | "defender";
                        /** @description Units added during the battle. They leave no trace on the Order of Battle. */
                        summoned?: string[];
                        /** @description Ids of the units Marked for Greatness. */
                        marked?: string[];
                        /** @description Its Agendas. */
                        agendas?: {
                            /** @description The Agenda's id. */
                            id: string;
                            /** @description Who achieved it. */
                            achievements: {
                                /** @description The unit that achieved it. */
                                unitId: string;
                                /** @description The deed's id. The Agenda's first, unless stated. */
                                deed?: string;
                                /** @description How often. Once, unless stated. */
                                times?: number;
                                /** @description One die for each time, where the XP is rolled for. */
                                dice?: {
                                    /** @description The natural roll, before any modifier. */
                                    value: number;
                                    /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                                    source: "table" | "platform";
                                }[];
                            }[];
                        }[];
                        /** @description Its Blessings. */
                        blessings?: {
                            /** @description The Blessing's id. */
                            id: string;
                            /** @description For Mass Devouring: units in the enemy army. */
                            enemyUnits?: number;
                            /** @description For Mass Devouring: those destroyed or Below Half-strength at the end. */
                            enemyUnitsBroken?: number;
                        }[];
                        /** @description The enemy army's Crusade points, for when that side has not filed. */
                        opponentCrusadePoints?: number;
                        /** @description The side's choices for the victor bonus. They count only if its win is confirmed. */
                        victorBonus?: {
                            /** @description The units picked for XP, a further mark or an honour. */
                            unitIds?: string[];
                            /** @description One D6. A D3 is a D6 halved, rounding up. */
                            die?: {
                                /** @description The natural roll, before any modifier. */
                                value: number;
                                /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                                source: "table" | "platform";
                            };
                            /** @description One D6. A D3 is a D6 halved, rounding up. */
                            reroll?: {
                                /** @description The natural roll, before any modifier. */
                                value: number;
                                /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                                source: "table" | "platform";
                            };
                            /** @description The condition of the bonus's further reward was met. */
                            conditionMet?: boolean;
                        };
                        /** @description The id of the player who saw the dice rolled at the table. */
                        witnessedBy?: string;
                        /** @description The battle size's id. */
                        size: string;
                        /** @description The mission's id. */
                        mission?: string;
                        /** @description The battle was a skirmish. */
                        skirmish?: boolean;
                        /** @description The army's points. */
                        points: number;
                        /** @description The army's Crusade points. */
                        crusadePoints: number;
                        /** @description How far its Crusade points fell short of the enemy's. 0 if they did not, or if unknown. */
                        underdogGap: number;
                        /** @description What looked odd, and was accepted. */
                        warnings: string[];
                    };
                    held: boolean;
                }[];
                /** @description A result that counts. */
                result?: {
                    /** @description The id of the season. */
                    seasonId: string;
                    /** @description The battle size's id. */
                    size: string;
                    /** @description It was a skirmish. */
                    skirmish: boolean;
                    /**
                     * Format: date-time
                     * @description When it was played.
                     */
                    playedAt: string;
                    /** @description Names exactly the rules that a decision used. */
                    rules: {
                        /** @description The pack's id. */
                        pack: string;
                        /** @description The pack's version. */
                        version: number;
                        /** @description The version of the league's house rules. 0 means none. */
                        houseRules: number;
                    };
                    /** @description Each force's result. */
                    sides: {
                        /** @description The id of the force. */
                        forceId: string;
                        /** @description Its final score. */
                        vp: number;
                        /** @description How it fared. */
                        outcome: "win" | "draw" | "loss";
                        /** @description Forces with the same number fought as allies. Without one, it fought alone. */
                        team?: number;
                        /**
                         * @description It is no force of the league, and has no standing.
                         * @constant
                         */
                        guest?: true;
                    }[];
                    /** @description It is matched play: scores only, with no reports and no Crusade rewards. */
                    matchedPlay?: boolean;
                    /** @description A guest fought in it, in a league that keeps such battles out of the standings. */
                    unranked?: boolean;
                    /** @description Only guests opposed the side that reported it, so nobody has vouched for it. */
                    unconfirmed?: boolean;
                };
                /** @description The battle size's id. */
                size?: string;
                /** @description The mission's id. */
                mission?: string;
                /** @description It is matched play: scores only, with no reports and no Crusade rewards. */
                matchedPlay?: boolean;
                /** @description Later honours and requisitions that stand although unearned. */
                letStand: string[];
            };
            /** @description What it would do to each force, with the dependants. */
            forces: components["schemas"]["CardsPreview"][];
            /** @description The rows that would change, in their new order. */
            standings: components["schemas"]["StandingChange"][];
        };
        RulingToPreview: {
            /** @description The id of the battle. */
            battleId: string;
            /** @description What the organiser decided. */
            verdict: "upheld" | "amended" | "voided" | "reversed";
            /** @description For an amendment: the sides that change. */
            sides?: {
                /** @description The id of the force. */
                forceId: string;
                /** @description What a player states for their side of a battle. */
                report: {
                    /** @description The army. */
                    units: {
                        /** @description The unit's id. */
                        unitId: string;
                        /** @description Enemy units that it destroyed. An Attached unit credits each to one of its parts. */
                        kills?: number;
                        /** @description Of those, the ones shot. */
                        rangedKills?: number;
                        /** @description Of those, the ones that fell in melee. */
                        meleeKills?: number;
                        /** @description Of those, STRIDING BEHEMOTHS units that were not TITANIC. */
                        behemothKills?: number;
                        /** @description Of those, TITANIC STRIDING BEHEMOTHS units. */
                        titanicBehemothKills?: number;
                        /** @description It was destroyed at the end of the battle. An Out of Action roll implies this. */
                        destroyed?: boolean;
                        /** @description One D6. A D3 is a D6 halved, rounding up. */
                        outOfAction?: {
                            /** @description The natural roll, before any modifier. */
                            value: number;
                            /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                            source: "table" | "platform";
                        };
                        /** @description From the enemy's rules, such as -2 for Thunderous Blows. */
                        outOfActionModifier?: number;
                        /** @description The scar taken for a failed test. */
                        scar?: string;
                        /** @description The dice rolled for the scar, re-rolls included. */
                        scarDice?: {
                            /** @description The natural roll, before any modifier. */
                            value: number;
                            /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                            source: "table" | "platform";
                        }[];
                        /** @description The honour lost to a Devastating Blow. */
                        loseHonour?: string;
                        /** @description For a Leader, the id of its Bodyguard unit. */
                        attachedTo?: string;
                        /** @description It is painted. */
                        painted?: boolean;
                    }[];
                    /** @description The army's Faction keyword. The force's, unless stated. */
                    faction?: string;
                    /** @description The army's detachment. */
                    detachment?: string;
                    /** @description The Warlord's unit id. The first CHARACTER, unless stated. */
                    warlord?: string;
                    /** @description The part that a side played in the mission. */
                    role?: "attacker" | "defender";
                    /** @description Units added during the battle. They leave no trace on the Order of Battle. */
                    summoned?: string[];
                    /** @description Ids of the units Marked for Greatness. */
                    marked?: string[];
                    /** @description Its Agendas. */
                    agendas?: {
                        /** @description The Agenda's id. */
                        id: string;
                        /** @description Who achieved it. */
                        achievements: {
                            /** @description The unit that achieved it. */
                            unitId: string;
                            /** @description The deed's id. The Agenda's first, unless stated. */
                            deed?: string;
                            /** @description How often. Once, unless stated. */
                            times?: number;
                            /** @description One die for each time, where the XP is rolled for. */
                            dice?: {
                                /** @description The natural roll, before any modifier. */
                                value: number;
                                /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                                source: "table" | "platform";
                            }[];
                        }[];
                    }[];
                    /** @description Its Blessings. */
                    blessings?: {
                        /** @description The Blessing's id. */
                        id: string;
                        /** @description For Mass Devouring: units in the enemy army. */
                        enemyUnits?: number;
                        /** @description For Mass Devouring: those destroyed or Below Half-strength at the end. */
                        enemyUnitsBroken?: number;
                    }[];
                    /** @description The enemy army's Crusade points, for when that side has not filed. */
                    opponentCrusadePoints?: number;
                    /** @description The side's choices for the victor bonus. They count only if its win is confirmed. */
                    victorBonus?: {
                        /** @description The units picked for XP, a further mark or an honour. */
                        unitIds?: string[];
                        /** @description One D6. A D3 is a D6 halved, rounding up. */
                        die?: {
                            /** @description The natural roll, before any modifier. */
                            value: number;
                            /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                            source: "table" | "platform";
                        };
                        /** @description One D6. A D3 is a D6 halved, rounding up. */
                        reroll?: {
                            /** @description The natural roll, before any modifier. */
                            value: number;
                            /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                            source: "table" | "platform";
                        };
                        /** @description The condition of the bonus's further reward was met. */
                        conditionMet?: boolean;
                    };
                };
            }[];
            /** @description The score of every force and guest. Allies share one, so a request can give it for any of them. */
            scores?: {
                /** @description The id of the force or guest. */
                forceId: string;
                /** @description Its final score. */
                vp: number;
                /** @description It won, whatever the scores. If any side says so, all that do not have lost. */
                won?: boolean;
            }[];
            /**
             * Format: date-time
             * @description For an amendment: when it was really played.
             */
            playedAt?: string;
            /** @description For an amendment: the battle size's id. */
            size?: string;
            /** @description For an amendment: the mission's id. */
            mission?: string;
            /** @description The id of the ruling to reverse. */
            reverses?: string;
            /** @description Later honours and requisitions that stand although unearned. */
            letStand?: string[];
            /** @description Why. A preview needs none. */
            reason?: string;
        };
        /** Season */
        Season: {
            seasonId: string;
            name: string;
            /** @description What is played. */
            kind: "crusade" | "matched-play";
            /** @description The id of the mission pack that its scorecards use. */
            missionPack?: string;
            /**
             * Format: date-time
             * @description When it began.
             */
            openedAt: string;
            /**
             * Format: date-time
             * @description When it closed, if it is closed.
             */
            closedAt?: string;
        };
        SeasonCarryOver: {
            /** @description The id of the later season. The current one, unless stated. */
            seasonId?: string;
            /** @description Keep only the name, faction and player. */
            afresh?: boolean;
            /** @description The id of the closed season. */
            fromSeasonId: string;
        };
        /**
         * SeasonPacing
         * @description `pacing` is absent until an organiser sets it.
         */
        SeasonPacing: {
            /** @description The id of the season. */
            seasonId: string;
            /** @description A season's pacing. What is left out has no limit, or gives nothing. */
            pacing?: {
                /** @description The first day of the first period, in the league's time zone. */
                startsOn: string;
                /** @description How long a period is. */
                period: "day" | "week" | "fortnight" | "month";
                /** @description Rewarded games that each player gains every period. Unused ones keep. */
                gamesPerPeriod?: number;
                /** @description What a force that joins late may take, once. */
                lateJoiners?: {
                    /** @description Forces that start on this day or later qualify, in the league's time zone. */
                    from: string;
                    /** @description How many units rise one rank. */
                    promotions: number;
                    /** @description RP that come with it. */
                    rp?: number;
                    /** @description Added to the Supply Limit. */
                    supplyLimit?: number;
                };
                /** @description The most Crusade points by which an army may exceed its opponent's. */
                maxGap?: number;
                /** @description The most forces that a player may have, dropped ones apart. */
                forcesPerPlayer?: number;
                /** @description RP that a force gains for each whole period on leave. */
                leaveRp?: number;
            };
        };
        /**
         * SeasonResults
         * @description Whether a season is final, and its awards. Its table is `standings`.
         */
        SeasonResults: {
            /** @description The id of the season. */
            seasonId: string;
            name: string;
            /** @description What is played. */
            kind: "crusade" | "matched-play";
            /**
             * Format: date-time
             * @description When it began.
             */
            openedAt: string;
            /**
             * Format: date-time
             * @description When it closed. Until then its results are provisional.
             */
            closedAt?: string;
            /** @description In the order that they were given. */
            awards: components["schemas"]["Award"][];
        };
        /** SeedingPreview */
        SeedingPreview: {
            seed: string;
            entrants: {
                forceId: string;
                name: string;
                faction: string;
                memberId: string;
                pod?: number;
            }[];
        };
        SetbackChoice: {
            /** @description The scar taken for a failed test. */
            scar?: string;
            /** @description The dice rolled at the table for the scar. */
            scarDice?: number[];
            /** @description The honour lost to a Devastating Blow. */
            loseHonour?: string;
        };
        SettingsChange: {
            /** @description A private league shows nothing to outsiders. */
            visibility?: "public" | "private";
            /** Format: time-zone */
            timeZone?: string;
            /** @description How long an unanswered result waits before it confirms itself. */
            confirmationHours?: number;
            /** @description XP, scars and RP wait until the result is confirmed. */
            holdRewards?: boolean;
            /** @description Whoever follows a link waits for an organiser to approve them. Off, unless stated. */
            approveMembers?: boolean;
            /** @description A battle with a guest in it counts for the standings. Off, unless stated. */
            countGuestBattles?: boolean;
            name?: string;
        };
        /**
         * SheetImported
         * @description What this request added.
         */
        SheetImported: {
            members: number;
            forces: number;
            results: number;
            /** @description What is still to be added. Send the file again until it is 0. */
            remaining: number;
            /** @description Rows that were left out. */
            errors: components["schemas"]["RowRemark"][];
        };
        /**
         * SheetPreview
         * @description What importing the file would add.
         */
        SheetPreview: {
            seasonId: string;
            /** @description The id of the battle size of rows that give none. */
            size: string;
            /** @description The names of those who would be added. */
            members: string[];
            /** @description The forces that would be started. */
            forces: {
                name: string;
                faction: string;
                player: string;
            }[];
            /** @description The results that would be recorded. */
            results: {
                /** @description The sheet's name, in a workbook. */
                sheet?: string;
                /** @description As the spreadsheet numbers it. */
                row: number;
                /** @description In the league's time zone. Without one it is dated today. */
                day?: string;
                size: string;
                sides: {
                    /** @description The player. */
                    name: string;
                    vp: number;
                }[];
            }[];
            /** @description Rows that the league has already. */
            known: number;
            /** @description Rows that cannot be imported. */
            errors: components["schemas"]["RowRemark"][];
            notes: components["schemas"]["RowRemark"][];
            /** @description A date that reads two ways. Answer with `dates`. */
            question?: {
                /** @description The sheet's name, in a workbook. */
                sheet?: string;
                /** @description As the spreadsheet numbers it. */
                row: number;
                text: string;
                dayFirst: string;
                monthFirst: string;
            };
        };
        SignIn: {
            /** Format: email */
            email: string;
            password: string;
        };
        /** SignInProvider */
        SignInProvider: {
            id: string;
            /** @description For "Sign in with ...". */
            name: string;
            /** @description Where to send the browser. Add `?return=` and a path to come back to. */
            path: string;
        };
        SignUp: {
            /** Format: email */
            email: string;
            name: string;
            password: string;
        };
        /** SigningKey */
        SigningKey: {
            /** @constant */
            algorithm: "Ed25519";
            /** @description The host's Ed25519 public key. */
            publicKey: string;
            /** @description The same key, for other tools. */
            pem: string;
        };
        SiteContest: {
            /** @description The id of a site, which the organiser chooses. */
            siteId?: string;
            /** @description For an organiser: allow a site that no attacker is linked to. */
            ignoreLinks?: boolean;
        };
        /** Standing */
        Standing: {
            forceId: string;
            name: string;
            faction: string;
            memberId: string;
            /** @description Whether a force is playing. */
            attendance?: "active" | "on-leave" | "dropped";
            /** @description Forces that are level share one. */
            rank: number;
            played: number;
            wins: number;
            draws: number;
            losses: number;
            vp: number;
            vpAgainst: number;
            campaignPoints: number;
            /** @description Points by the 20-0 table. */
            twentyNil: number;
            /** @description Unrounded. */
            elo: number;
            /** @description Wins, and a half for each draw. */
            record: number;
            /** @description The mean record of its distinct opponents. */
            opponentsRecord: number;
            /** @description What puts it above the next row, unless they are level. */
            above?: {
                forceId: string;
                /** @description What forces are compared on. */
                tieBreak: "campaignPoints" | "record" | "wins" | "opponentsRecord" | "vp" | "vpDifference" | "twentyNil" | "headToHead";
                own: number;
                theirs: number;
                /** @description The same, in words. */
                because: string;
            };
        };
        /** StandingAdjustment */
        StandingAdjustment: {
            /** @description The id of the bonus or penalty. */
            adjustmentId: string;
            /** @description The id of the season. */
            seasonId: string;
            /** @description The id of the force. */
            forceId: string;
            /** @description The figure of the standings that it moves. */
            figure: "campaignPoints" | "record" | "vp" | "twentyNil";
            /** @description A bonus or, if negative, a penalty. */
            amount: number;
            /** @description The force's name. */
            name: string;
            reason: string;
            /**
             * Format: date-time
             * @description When it was given.
             */
            at: string;
            /** @description The id of the organiser. */
            givenBy?: string;
            retracted: boolean;
        };
        /** StandingChange */
        StandingChange: {
            forceId: string;
            name: string;
            before: components["schemas"]["StandingFigures"];
            after: components["schemas"]["StandingFigures"];
        };
        /**
         * StandingExplanation
         * @description Each figure of the row is the sum of its lines.
         */
        StandingExplanation: {
            seasonId: string;
            standing: components["schemas"]["Standing"];
            lines: {
                played: components["schemas"]["StandingLine"][];
                wins: components["schemas"]["StandingLine"][];
                draws: components["schemas"]["StandingLine"][];
                losses: components["schemas"]["StandingLine"][];
                vp: components["schemas"]["StandingLine"][];
                vpAgainst: components["schemas"]["StandingLine"][];
                campaignPoints: components["schemas"]["StandingLine"][];
                twentyNil: components["schemas"]["StandingLine"][];
                elo: components["schemas"]["StandingLine"][];
                record: components["schemas"]["StandingLine"][];
                opponentsRecord: components["schemas"]["StandingLine"][];
            };
        };
        /** StandingFigures */
        StandingFigures: {
            /** @description Forces that are level share one. */
            rank: number;
            played: number;
            wins: number;
            draws: number;
            losses: number;
            vp: number;
            vpAgainst: number;
            campaignPoints: number;
            /** @description Points by the 20-0 table. */
            twentyNil: number;
            /** @description Unrounded. */
            elo: number;
        };
        /** StandingLine */
        StandingLine: {
            amount: number;
            rule: string;
            /** @description An organiser's reason, or an opponent's name. */
            subject?: string;
            /** @description The id of the opponent. */
            forceId?: string;
            battleId?: string;
            rulingId?: string;
            eventId: string;
            actor: {
                /** @description The id of the member who set it going; absent for a deadline. */
                memberId?: string;
            };
            /**
             * Format: date-time
             * @description When it was recorded.
             */
            at: string;
        };
        /** Standings */
        Standings: {
            seasonId: string;
            /** @description The first ranks the table, and each of the others parts the forces that are still level. */
            tieBreaks: ("campaignPoints" | "record" | "wins" | "opponentsRecord" | "vp" | "vpDifference" | "twentyNil" | "headToHead")[];
            /** @description How many forces the season has. */
            total: number;
            /** @description Best first. */
            standings: components["schemas"]["Standing"][];
            /** @description Pass it as `after` for the next page. */
            next?: string;
        };
        /** SubmittedImport */
        SubmittedImport: {
            /** @description The id of the import. */
            importId: string;
            /** @description The id of its force. */
            forceId: string;
            /** @description Its force's name. */
            forceName: string;
            /** @description The id of its force's player. */
            memberId: string;
            /** @description Where the import stands. */
            status: "waiting" | "approved" | "rejected" | "withdrawn";
            /**
             * Format: date-time
             * @description When it was handed in.
             */
            submittedAt: string;
            /** @description The units to add. */
            units: components["schemas"]["ImportedUnit"][];
            /** @description What the force brings from an earlier record. It needs approval. */
            openingBalance: {
                /** @description Its RP. */
                rp?: number;
                /** @description Its Supply Limit. */
                supplyLimit?: number;
                /** @description Its Battle tally. */
                battles?: number;
                /** @description Its victories. */
                victories?: number;
            };
            /** @description What to check. None of it keeps the import out. */
            warnings: {
                message: string;
                /** @description The line of the text, or the row of the sheet */
                line?: number;
            }[];
            /** @description Why it was rejected. */
            reason?: string;
        };
        /**
         * SupplyExplanation
         * @description The lines behind Supply Used and Supply Limit, the oldest first.
         */
        SupplyExplanation: {
            /** @description The id of the force. */
            forceId: string;
            /** @description Its Supply Limit. */
            supplyLimit: number;
            /** @description The points of its units. */
            supplyUsed: number;
            /** @description It loses nothing, but can add no points until it fits. */
            overSupplyLimit: boolean;
            /** @description They add up to `supplyUsed`. */
            usedLines: components["schemas"]["SupplyLine"][];
            /** @description They add up to `supplyLimit`. */
            limitLines: components["schemas"]["SupplyLine"][];
        };
        /** SupplyLine */
        SupplyLine: {
            /** @description What it added or, if negative, took away. */
            amount: number;
            /** @description The sum of the lines so far. */
            total: number;
            /** @description Why. */
            rule: string;
            /** @description The id of the unit. */
            unitId?: string;
            /** @description Its name at the time. */
            unitName?: string;
            /** @description The event, from which the timeline leads to its cause. */
            eventId: string;
            actor: {
                /** @description The id of the member who set it going; absent for a deadline. */
                memberId?: string;
            };
            /**
             * Format: date-time
             * @description When it was recorded.
             */
            at: string;
        };
        /** Territories */
        Territories: {
            seasonId: string;
            sites: components["schemas"]["Territory"][];
            /** @description Which sites border which. */
            links: {
                /** @description The id of a site, which the organiser chooses. */
                from: string;
                /** @description The id of a site, which the organiser chooses. */
                to: string;
            }[];
            /** @description A site can be attacked only from one that is linked to it. */
            linkedOnly?: boolean;
        };
        /** Territory */
        Territory: {
            /** @description The id of a site, which the organiser chooses. */
            siteId: string;
            /** @description Its name. */
            name: string;
            /** @description From the left edge. */
            x: number;
            /** @description From the top edge. */
            y: number;
            /** @description For whoever holds it at the end of each phase. */
            campaignPoints?: number;
            /** @description What its holder may do. Players apply it at the table. */
            perk?: string;
            /** @description Its first holder: an alliance or, where there are none, a force. */
            startsWith?: string;
            holder?: components["schemas"]["CampaignContender"];
            /** @description The battle in which its holder took it. */
            takenIn?: string;
            /**
             * Format: date-time
             * @description When that battle was played.
             */
            takenAt?: string;
        };
        TextVisibility: {
            /** @description Whether readers are kept from seeing it. */
            hidden: boolean;
        };
        /** TieBreaks */
        TieBreaks: {
            seasonId: string;
            /** @description The first ranks the table, and each of the others parts the forces that are still level. */
            tieBreaks: ("campaignPoints" | "record" | "wins" | "opponentsRecord" | "vp" | "vpDifference" | "twentyNil" | "headToHead")[];
            /** @description The season's own 20-0 table, from the smallest difference. It scores all of the season's games. */
            bands?: {
                /** @description The smallest difference in VP. */
                minDifference: number;
                /** @description For the higher scorer. */
                higher: number;
                /** @description For the lower scorer. */
                lower: number;
            }[];
            /** @description The 20-0 table of the league's rules today. */
            leagueBands: {
                /** @description The smallest difference in VP. */
                minDifference: number;
                /** @description For the higher scorer. */
                higher: number;
                /** @description For the lower scorer. */
                lower: number;
            }[];
        };
        /** Timeline */
        Timeline: {
            entries: components["schemas"]["TimelineEntry"][];
            /** @description Pass it as `before` for the next page. */
            next?: number;
        };
        /** TimelineEntry */
        TimelineEntry: {
            /** @description The event's id: its commit's, then its index there. */
            id: string;
            /** @description Its place in the league's order: 1, 2, 3, ... with no gaps. */
            number: number;
            type: string;
            data: {
                [key: string]: unknown;
            };
            /** @description What happened, with today's names. */
            sentence: string;
            /** @description The service that recorded it. */
            service: string;
            /** @description Who set it going. */
            actor: {
                memberId?: string;
                /** @description No person did. */
                automatic: boolean;
            };
            /**
             * Format: date-time
             * @description When it was recorded.
             */
            at: string;
            /** @description The commit that it answers. A command has none. */
            cause?: string;
            /** @description The commit that began its chain of causes. */
            correlation: string;
        };
        UnitEdits: {
            /** @description Its datasheet's keywords. */
            keywords?: string[];
            /** @description Its Faction keywords. */
            factionKeywords?: string[];
            /** @description Keywords chosen when it joined, such as its Chapter. */
            selectableKeywords?: string[];
            /** @description Keywords that a detachment gives it. */
            grantedKeywords?: string[];
            /** @description Unique within its force. */
            name?: string;
        };
        /**
         * UnitListing
         * @description What the catalogue says of a unit. It is empty if that is nothing.
         */
        UnitListing: {
            datasheet?: components["schemas"]["Datasheet"];
            /** @description The larger sizes that Fresh Recruits can bring it to, up to 100 of them. */
            sizes: {
                models: number;
                /** @description The unit's points with it. */
                pointsAfter: number;
            }[];
            /** @description Its army's Enhancements, for Renowned Heroes. */
            enhancements: {
                /** @description Its name. */
                name: string;
                /** @description What it adds to its unit. */
                points: number;
                /** @description The army whose book it is in. */
                faction: string;
                /** @description The detachment that offers it. */
                detachment?: string;
                /** @description The unit's points with it. */
                pointsAfter: number;
            }[];
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    Accounts_signUp: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SignUp"];
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Subscriptions_feed: {
        parameters: {
            query?: {
                /** @description The id of the season. Unless stated, that of whatever else is named, or the current one. */
                season?: string;
                /** @description The id of a competition. */
                competition?: string;
                /** @description The id of a round. */
                round?: string;
                /** @description The id of a force. */
                force?: string;
                /** @description The id of a member, for the fixtures of all their forces. */
                member?: string;
                /** @description Unfinished is open or reported. */
                status?: "unfinished" | "open" | "reported" | "played" | "forfeited" | "bye";
            };
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description iCalendar, with each fixture at its deadline. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/calendar": string;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    HostOffer_offer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Host"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Joining_offer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        league: {
                            id: string;
                            slug: string;
                            name: string;
                        };
                        /** @description What a member may do in the league. */
                        role: "owner" | "organiser" | "player";
                        /** @description The player whose history the link hands over. */
                        claims?: string;
                        /** @description Whoever accepts waits for an organiser. */
                        needsApproval: boolean;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Joining_accept: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The id of what was made or changed. */
                        id: string;
                        /** Format: date-time */
                        at: string;
                        /** @description What this service recorded. Other services record the consequences. */
                        events: {
                            id: string;
                            type: string;
                            data: {
                                [key: string]: unknown;
                            };
                        }[];
                        league: {
                            id: string;
                            slug: string;
                            name: string;
                        };
                        /** @description An organiser must approve me before I am a member. */
                        waiting: boolean;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Directory_publicLeagues: {
        parameters: {
            query?: {
                /** @description The league's name in addresses. */
                after?: string;
                /** @description Items on a page. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        leagues: {
                            id: string;
                            slug: string;
                            name: string;
                            /** @description A private league shows nothing to outsiders. */
                            visibility: "public" | "private";
                        }[];
                        /** @description Pass it as `after` for the next page. */
                        next?: string;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    NewLeague_found: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewLeague"];
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The id of what was made or changed. */
                        id: string;
                        /** Format: date-time */
                        at: string;
                        /** @description What this service recorded. Other services record the consequences. */
                        events: {
                            id: string;
                            type: string;
                            data: {
                                [key: string]: unknown;
                            };
                        }[];
                        slug: string;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LeagueSettings_show: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["League"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LeagueSettings_change: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SettingsChange"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Announcements_list: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                before?: number;
                /** @description Items on a page. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        announcements: components["schemas"]["Announcement"][];
                        /** @description Pass it as `before` for the next page. */
                        next?: number;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Announcements_announce: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewAnnouncement"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Announcements_hide: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                announcementId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AnnouncementHiding"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Applicants_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The longest waiting first. */
                        applicants: components["schemas"]["Applicant"][];
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Applicants_approve: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChosenApplicants"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Applicants_decline: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChosenApplicants"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Archive_download: {
        parameters: {
            query?: {
                /** @description With texts and names. The owner's has them unless it is false. */
                texts?: boolean;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description JSON Lines that end in a signed checkpoint. `warledger verify` checks them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-ndjson": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Browsing_list: {
        parameters: {
            query?: {
                /** @description The id of a season. */
                season?: string;
                /** @description The id of a force. */
                force?: string;
                /** @description The id of a member, for the battles of all their forces. */
                member?: string;
                /** @description How far the battle has come. A confirmed result goes on counting while it is disputed. One against guests alone is unconfirmed. */
                status?: "planned" | "live" | "awaiting-confirmation" | "disputed" | "confirmed" | "unconfirmed" | "voided" | "called-off";
                /** @description The id of a member, for the battles in which something waits for them. */
                waitingFor?: string;
                /** @description If true, only those in which something waits for anybody. */
                waiting?: boolean;
                /** @description A page's `next`. */
                before?: string;
                /** @description Items on a page. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        battles: components["schemas"]["BattleSummary"][];
                        /** @description A page's `next`. */
                        next?: string;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Reports_open: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewBattle"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Reports_tryBattle: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewBattle"];
            };
        };
        responses: {
            /** @description What a report would do. Nothing was recorded. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReportCheck"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Closing_preview: {
        parameters: {
            query?: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClosingPreview"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Browsing_show: {
        parameters: {
            query?: {
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                battleId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All that is on record about a battle. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Battle"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Reports_witness: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                battleId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Attestation"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Preparation_begin: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                battleId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LivePlay"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Preparation_callOff: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                battleId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Reports_confirm: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                battleId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Dice_commit: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                battleId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BattleDiceCommitment"];
            };
        };
        responses: {
            /** @description The side's open commitment. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BattleDiceCommitted"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Dice_roll: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                battleId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BattleDiceRequest"];
            };
        };
        responses: {
            /** @description The dice. A purpose that was rolled before keeps its first roll. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BattleDiceRolled"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Disputes_open: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                battleId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewDispute"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Disputes_withdraw: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                battleId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Preparation_end: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                battleId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Preparation_mission: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                battleId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MissionChoice"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Preparation_muster: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                battleId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MusteredArmy"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Preparation_pick: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                battleId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AgendaPicks"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Reports_score: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                battleId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GivenScores"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Reports_file: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                battleId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSide"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Reports_trySide: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                battleId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSide"];
            };
        };
        responses: {
            /** @description What a report would do. Nothing was recorded. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReportCheck"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Disputes_answer: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                battleId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewStatement"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Stories_hideStatement: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                battleId: string;
                statementId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TextVisibility"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Stories_write: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                battleId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BattleStory"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Stories_hideStory: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                battleId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TextVisibility"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Campaigns_show: {
        parameters: {
            query?: {
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                seasonId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What organisers have set for a season's campaign. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CampaignPlan"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Campaigns_setAlliances: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                seasonId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CampaignAlliances"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Campaigns_drawMap: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                seasonId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CampaignMapDrawing"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Campaigns_setPhases: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                seasonId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CampaignPhases"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Cards_list: {
        parameters: {
            query?: {
                /** @description The id of the season; the current one, unless stated. */
                season?: string;
                /** @description Only forces with a choice to make. */
                due?: boolean;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        forces: {
                            /** @description The id of the force. */
                            forceId: string;
                            /** @description The id of its season. */
                            seasonId: string;
                            /** @description The id of its player. */
                            memberId: string;
                            /** @description Its name. */
                            name: string;
                            /** @description Its faction. */
                            faction: string;
                            /** @description Requisition points. Below 0, it is a debt that later battles pay off. */
                            rp: number;
                            /** @description Its Supply Limit. */
                            supplyLimit: number;
                            /** @description The points of its units. */
                            supplyUsed: number;
                            /** @description A correction or a penalty left it over its limit. It loses nothing. */
                            overSupplyLimit: boolean;
                            /** @description Its Battle tally. */
                            battles: number;
                            /** @description Its confirmed victories. */
                            victories: number;
                            /** @description The Crusade points of all its units. */
                            crusadePoints: number;
                            /** @description Its faction counters. */
                            counters: {
                                /** @description Its id. */
                                id: string;
                                /** @description Its name. */
                                name: string;
                                /** @description Its value. */
                                value: number;
                            }[];
                            /** @description Victor bonuses that wait to be used. */
                            boons: {
                                /** @description One entry for each free use before the next battle. */
                                freeRequisitions: string[];
                                /** @description What the next units added start on, in order. */
                                recruitXp: number[];
                            };
                            heldBattles: string[];
                            unrewardedBattles?: string[];
                            /** @description The id of a refit that the Order of Battle has yet to apply. */
                            openRequisitionId?: string;
                            honoursToChoose: number;
                            /** @description The units with a choice to make. */
                            due: components["schemas"]["CardWithChoice"][];
                        }[];
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    HallOfFame_list: {
        parameters: {
            query?: {
                /** @description The id of a season. Without it, all seasons count. */
                season?: string;
                /** @description What units are famed for: XP, unless stated. */
                by?: "xp" | "kills" | "honours" | "survived";
                /** @description Items on a page. */
                limit?: number;
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The best first. */
                        units: components["schemas"]["FamedUnit"][];
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Corrections_previewRuling: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RulingForCards"];
            };
        };
        responses: {
            /** @description What a ruling would do to each force. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        forces: components["schemas"]["CardsPreview"][];
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Cards_show: {
        parameters: {
            query?: {
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A force's Crusade record and cards. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ForceCards"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Cards_changes: {
        parameters: {
            query: {
                /** @description A time, or an event of the force's history. */
                since: string;
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Every figure that differs. */
                        changes: {
                            /** @description The id of the unit, unless the force itself differs. */
                            unitId?: string;
                            /** @description The unit's or force's name. */
                            name: string;
                            /** @description What differs, such as xp, rank, honours or rp. */
                            field: string;
                            before: unknown;
                            after: unknown;
                        }[];
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Corrections_choices: {
        parameters: {
            query?: {
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        choices: {
                            /** @description The id of the choice. */
                            choiceId: string;
                            /** @description What was chosen. */
                            kind: "honour" | "requisition" | "grant" | "counter" | "badge" | "setback" | "late-grant";
                            /** @description The id of the unit. */
                            unitId?: string;
                            summary: string;
                            /** @description Where it stands. `stands` means that an organiser let it stand. */
                            status: "pending" | "made" | "refunded" | "retracted" | "revoked" | "stands";
                            /** @description The rule that it broke. */
                            because?: string;
                            /** @description The reason given for a grant or a retraction. Members only. */
                            reason?: string;
                            /**
                             * Format: date-time
                             * @description When it was made.
                             */
                            at: string;
                            /** @description The id of who made it. */
                            memberId?: string;
                        }[];
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Corrections_retract: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                choiceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChoiceRetraction"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Corrections_previewRetraction: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                forceId: string;
                choiceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChoiceRetraction"];
            };
        };
        responses: {
            /** @description What a correction would do to one force. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CardsPreview"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Upkeep_moveCounter: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CounterChange"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Export_download: {
        parameters: {
            query?: {
                /** @description CSV, unless stated. */
                format?: "csv" | "xlsx";
                /** @description An earlier moment. */
                at?: string;
            };
            header?: never;
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A sheet that can be imported again. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Grants_grant: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewGrant"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Cards_history: {
        parameters: {
            query?: {
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        rp: components["schemas"]["Explanation"];
                        supplyLimit: components["schemas"]["Explanation"];
                        supplyUsed: components["schemas"]["Explanation"];
                        battles: components["schemas"]["Explanation"];
                        victories: components["schemas"]["Explanation"];
                        crusadePoints: components["schemas"]["Explanation"];
                        counters: {
                            /** @description The counter's id. */
                            id: string;
                            total: number;
                            lines: {
                                /** @description What it adds to the total. */
                                amount: number;
                                /** @description The rule behind it. */
                                rule: string;
                                /** @description The honour, scar or unit that it concerns. */
                                subject?: string;
                                /** @description What more it would have added, but for a cap. */
                                lostToCap?: number;
                                eventId: string;
                                /**
                                 * Format: date-time
                                 * @description When it was recorded.
                                 */
                                at: string;
                                actor: {
                                    /** @description The id of the member who set it going; absent for a deadline. */
                                    memberId?: string;
                                };
                                /** @description The id of the battle that caused it. */
                                battleId?: string;
                                /** @description The id of the ruling that caused it. */
                                rulingId?: string;
                            }[];
                        }[];
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Honours_take: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewHonour"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ForcePacing_take: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LateGrantPicks"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ForcePacing_show: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What the season's pacing holds for one force today. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ForcePacing"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Requisitions_prices: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        rp: number;
                        requisitions: {
                            id: string;
                            name: string;
                            summary?: string;
                            /** @description The procedure that it follows. One of kind "effects" does nothing but its effects. */
                            kind: "effects" | "enhancement" | "legendary-veterans" | "rearm" | "repair" | "recruits" | "veteran-path";
                            /** @description The price of a requisition. */
                            formula: {
                                /** @description RP that it always costs. */
                                base: number;
                                /** @description Adds 1 RP for the unit's honours or the force's Enhancements. */
                                per?: "honour" | "enhancement";
                                /** @description How many of those add 1 RP, rounding up. One, unless stated. */
                                every?: number;
                                /** @description The most that it can cost. */
                                max?: number;
                            };
                            /** @description In RP. For a requisition bought for a unit, see each unit. */
                            price: number;
                            /** @description Why it cannot be bought now. */
                            closed?: {
                                code: string;
                                detail: string;
                            };
                            /** @description Present when it is bought for one unit. */
                            units?: {
                                /** @description The id of the unit. */
                                unitId: string;
                                name: string;
                                /** @description In RP. For a requisition bought for a unit, see each unit. */
                                price: number;
                                /** @description Why it cannot be bought now. */
                                closed?: {
                                    code: string;
                                    detail: string;
                                };
                            }[];
                        }[];
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Requisitions_buy: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewRequisition"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Honours_rolls: {
        parameters: {
            query?: {
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        rolls: {
                            /** @description The id of the roll. */
                            rollId: string;
                            /** @description The id of the unit. */
                            unitId: string;
                            /** @description What an honour is rolled on. */
                            on: {
                                /** @description The id of a table of Battle Traits. */
                                table?: string;
                                /** @description The weapon to modify. */
                                weapon?: string;
                            };
                            purpose: string;
                            /** @description It is the roll for the unit's next honour. */
                            open: boolean;
                            /** @description SHA-256 of the seed, published beforehand. */
                            commitment?: string;
                            dice?: {
                                /** @description The natural roll, before any modifier. */
                                value: number;
                                /** @description Rolled at the table and typed in, or rolled by the platform with a proof. */
                                source: "table" | "platform";
                            }[];
                            results?: string[][];
                            /** @description All that anyone needs to check a platform roll. */
                            proof?: {
                                /** @description SHA-256 of the seed, published beforehand. */
                                commitment: string;
                                /** @description The platform's seed, revealed with the roll. */
                                seed: string;
                                /** @description The player's own contribution. */
                                nonce: string;
                                /** @description What the dice were rolled for. */
                                purpose: string;
                                /** @description Every D6 drawn, in order, re-rolls included. */
                                dice: number[];
                            };
                            /** @description The id of the member who saw the dice. */
                            witness?: string;
                        }[];
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Honours_begin: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewHonourRoll"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Honours_roll: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                rollId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HonourRollNonce"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Honours_witness: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                rollId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Cards_card: {
        parameters: {
            query?: {
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                forceId: string;
                unitId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A Crusade card, with all that follows from it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CrusadeCard"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Upkeep_addBadge: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                unitId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewBadge"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Upkeep_removeBadge: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                unitId: string;
                badge: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Cards_cardHistory: {
        parameters: {
            query?: {
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                forceId: string;
                unitId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        xp: components["schemas"]["Explanation"];
                        crusadePoints: components["schemas"]["Explanation"];
                        points: components["schemas"]["Explanation"];
                        battles: components["schemas"]["Explanation"];
                        survived: components["schemas"]["Explanation"];
                        kills: components["schemas"]["Explanation"];
                        agendas: components["schemas"]["Explanation"];
                        veteranTally: components["schemas"]["Explanation"];
                        counters: {
                            /** @description The counter's id. */
                            id: string;
                            total: number;
                            lines: {
                                /** @description What it adds to the total. */
                                amount: number;
                                /** @description The rule behind it. */
                                rule: string;
                                /** @description The honour, scar or unit that it concerns. */
                                subject?: string;
                                /** @description What more it would have added, but for a cap. */
                                lostToCap?: number;
                                eventId: string;
                                /**
                                 * Format: date-time
                                 * @description When it was recorded.
                                 */
                                at: string;
                                actor: {
                                    /** @description The id of the member who set it going; absent for a deadline. */
                                    memberId?: string;
                                };
                                /** @description The id of the battle that caused it. */
                                battleId?: string;
                                /** @description The id of the ruling that caused it. */
                                rulingId?: string;
                            }[];
                        }[];
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Upkeep_settle: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                unitId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetbackChoice"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Catalogues_status: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The catalogue in use, if any. Organisers also see an unpublished upload. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CatalogueStatus"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Catalogues_withdraw: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Datasheets_show: {
        parameters: {
            query: {
                /** @description The datasheet's name. */
                name: string;
                /** @description An army, whose own datasheets come first. */
                faction?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Datasheet"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Datasheets_search: {
        parameters: {
            query?: {
                /** @description Words of its name. */
                q?: string;
                /** @description An army, whose own datasheets come first. */
                faction?: string;
                /** @description Items on a page. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        datasheets: {
                            /** @description Unique within its faction. */
                            name: string;
                            /** @description The army whose book it is in. */
                            faction: string;
                            /** @description Its other keywords. */
                            keywords: string[];
                            /** @description Its legal sizes. Empty when the catalogue gives no price. */
                            sizes: {
                                /** @description The fewest models at this price. */
                                minModels: number;
                                /** @description The most models at this price. */
                                maxModels: number;
                                /** @description The price with the fewest models. */
                                points: number;
                                /** @description What each further model adds. */
                                pointsPerExtraModel?: number;
                                /** @description The price holds from this copy of the unit in an army onwards. */
                                fromCopy?: number;
                                /** @description Tells apart two prices for the same number of models. */
                                label?: string;
                            }[];
                            /** @description It is a Legends datasheet. */
                            legends?: boolean;
                        }[];
                        /** @description How many match, listed or not. */
                        total: number;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Datasheets_quote: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LoadoutToPrice"];
            };
        };
        responses: {
            /** @description A legal loadout and its price. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LoadoutQuote"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Catalogues_upload: {
        parameters: {
            query?: {
                /** @description The file's name, for messages about it. */
                name?: string;
                /** @description Start afresh, instead of adding to the catalogue in use. */
                replace?: boolean;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        /** @description A catalogue file in any format that Warledger reads, or several in a zip. */
        requestBody: {
            content: {
                "application/octet-stream": Blob;
            };
        };
        responses: {
            /** @description Files on their way to becoming a version of the catalogue. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CatalogueUpload"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Catalogues_progress: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                uploadId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Files on their way to becoming a version of the catalogue. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CatalogueUpload"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Catalogues_discard: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                uploadId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Files on their way to becoming a version of the catalogue. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CatalogueUpload"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Catalogues_preview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                uploadId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What publishing an upload would do now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PointsPreview"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Catalogues_publish: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                uploadId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Publication"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Challenges_list: {
        parameters: {
            query?: {
                /** @description The id of a season, if not the current one. */
                season?: string;
                /** @description The id of a force on either side, in any season. */
                force?: string;
                /** @description Where it stands. */
                status?: "open" | "accepted" | "declined" | "withdrawn" | "expired";
                /** @description The `next` of the page before. */
                before?: number;
                /** @description Items on a page. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        challenges: components["schemas"]["Challenge"][];
                        /** @description Pass it as `before` for the next page. */
                        next?: number;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Challenges_post: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewChallenge"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Challenges_show: {
        parameters: {
            query?: {
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                challengeId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description `opponent` is the force that was challenged, or that accepted. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Challenge"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Challenges_accept: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                challengeId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChallengeAcceptance"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Challenges_decline: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                challengeId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Challenges_withdraw: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                challengeId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Checkpoints_latest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A signed statement of a league's whole history up to a point. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Checkpoint"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Clubs_list: {
        parameters: {
            query?: {
                /** @description The id of the last member of the page before. */
                after?: string;
                /** @description Items on a page. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        clubs: {
                            memberId: string;
                            club: string;
                        }[];
                        /** @description Pass it as `after` for the next page. */
                        next?: string;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Clubs_choose: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                memberId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClubChoice"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CompetitionTables_list: {
        parameters: {
            query?: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        seasonId: string;
                        competitions: components["schemas"]["Competition"][];
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Competitions_open: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewCompetition"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Competitions_preview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewCompetition"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeedingPreview"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CompetitionTables_show: {
        parameters: {
            query?: {
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                competitionId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Competition"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Competitions_cancel: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                competitionId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Competitions_change: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                competitionId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CompetitionChanges"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Ladders_challenge: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                competitionId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LadderChallenge"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Competitions_enter: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                competitionId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LateEntrant"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Ladders_opponents: {
        parameters: {
            query: {
                /** @description The id of the force that would challenge. */
                force: string;
            };
            header?: never;
            path: {
                competitionId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LadderOptions"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CompetitionTables_table: {
        parameters: {
            query?: {
                /** @description The id of the last force of the page before. */
                after?: string;
                /** @description Items on a page. */
                limit?: number;
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                competitionId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        rows: components["schemas"]["CompetitionRow"][];
                        /** @description Pass it as `after` for the next page. */
                        next?: string;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CompetitionTables_csv: {
        parameters: {
            query?: {
                /** @description An earlier moment. */
                at?: string;
            };
            header?: never;
            path: {
                competitionId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. No cell runs as a formula. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Difference_show: {
        parameters: {
            query: {
                /** @description A route of this league that takes `at`, such as `standings` or `cards/force_…`. */
                of: string;
                /** @description The first moment, named as for `at`. */
                from: string;
                /** @description The second moment. Now, unless stated. */
                to?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Difference"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Browsing_queue: {
        parameters: {
            query?: {
                /** @description A page's `next`. */
                after?: string;
                /** @description Items on a page. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        disputes: components["schemas"]["QueuedDispute"][];
                        /** @description A page's `next`. */
                        next?: string;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Entries_list: {
        parameters: {
            query?: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
                /** @description The id of a player. */
                member?: string;
                /** @description How its list stands. */
                status?: "missing" | "waiting" | "approved" | "rejected";
                /** @description The `next` of the page before. */
                after?: number;
                /** @description Items on a page. */
                limit?: number;
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        entries: components["schemas"]["Entry"][];
                        /** @description Pass it as `after` for more. The last page has none. */
                        next?: number;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Entries_export: {
        parameters: {
            query?: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
                /** @description An earlier moment. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. No cell runs as a formula. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ListTerms_reveal: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ListCall"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ListTerms_show: {
        parameters: {
            query?: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListTerms"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ListTerms_set: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewListTerms"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Entries_show: {
        parameters: {
            query?: {
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description An entrant, with its list if the caller may read it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entry"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ListVerdicts_approve: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ListApproval"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Entries_submit: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        /** @description An army list in any format that Warledger reads, as a file or as pasted text. */
        requestBody: {
            content: {
                "application/octet-stream": Blob;
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Entries_preview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        /** @description An army list in any format that Warledger reads, as a file or as pasted text. */
        requestBody: {
            content: {
                "application/octet-stream": Blob;
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListPreview"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ListVerdicts_reject: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ListRejection"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Events_list: {
        parameters: {
            query?: {
                /** @description The last event number seen. 0 is the beginning. */
                after?: number;
                /** @description Items on a page. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Events"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Events_stream: {
        parameters: {
            query?: {
                /** @description The last event number seen. 0 is the beginning. */
                after?: number;
            };
            header?: {
                /** @description The last event number seen. Wins over `after`. */
                "Last-Event-ID"?: string;
            };
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Server-sent events, each a CloudEvent with its number as the id. Reconnect when it ends. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Events_show: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description An event's id or number, or a commit's id for its first event. */
                eventId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventTrail"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Exports_battles: {
        parameters: {
            query?: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. No cell runs as a formula. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Exports_factions: {
        parameters: {
            query?: {
                /** @description The id of a season. Without it, all seasons count. */
                season?: string;
                /** @description An earlier moment. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. No cell runs as a formula. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Exports_forces: {
        parameters: {
            query?: {
                /** @description The id of a season. Without it, all seasons count. */
                season?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. No cell runs as a formula. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Exports_hallOfFame: {
        parameters: {
            query?: {
                /** @description The id of a season. Without it, all seasons count. */
                season?: string;
                /** @description What units are famed for: XP, unless stated. */
                by?: "xp" | "kills" | "honours" | "survived";
                /** @description An earlier moment. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. No cell runs as a formula. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Exports_members: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. No cell runs as a formula. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Exports_players: {
        parameters: {
            query?: {
                /** @description The id of a season. Without it, all seasons count. */
                season?: string;
                /** @description An earlier moment. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. No cell runs as a formula. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Exports_standings: {
        parameters: {
            query?: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
                /** @description An earlier moment. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. No cell runs as a formula. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    FixtureLists_list: {
        parameters: {
            query?: {
                /** @description The id of the season. Unless stated, that of whatever else is named, or the current one. */
                season?: string;
                /** @description The id of a competition. */
                competition?: string;
                /** @description The id of a round. */
                round?: string;
                /** @description The id of a force. */
                force?: string;
                /** @description The id of a member, for the fixtures of all their forces. */
                member?: string;
                /** @description Unfinished is open or reported. */
                status?: "unfinished" | "open" | "reported" | "played" | "forfeited" | "bye";
                /** @description The id of the last fixture of the page before. */
                after?: string;
                /** @description Items on a page. */
                limit?: number;
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        fixtures: components["schemas"]["Fixture"][];
                        /** @description Pass it as `after` for the next page. */
                        next?: string;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Calendars_address: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description On this host. It takes the filters of the fixture list. */
                        path?: string;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Calendars_issue: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Calendars_revoke: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Calendars_feed: {
        parameters: {
            query?: {
                /** @description The id of the season. Unless stated, that of whatever else is named, or the current one. */
                season?: string;
                /** @description The id of a competition. */
                competition?: string;
                /** @description The id of a round. */
                round?: string;
                /** @description The id of a force. */
                force?: string;
                /** @description The id of a member, for the fixtures of all their forces. */
                member?: string;
                /** @description Unfinished is open or reported. */
                status?: "unfinished" | "open" | "reported" | "played" | "forfeited" | "bye";
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description iCalendar, with each fixture at its deadline. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/calendar": string;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    FixtureLists_csv: {
        parameters: {
            query?: {
                /** @description The id of the season. Unless stated, that of whatever else is named, or the current one. */
                season?: string;
                /** @description The id of a competition. */
                competition?: string;
                /** @description The id of a round. */
                round?: string;
                /** @description The id of a force. */
                force?: string;
                /** @description The id of a member, for the fixtures of all their forces. */
                member?: string;
                /** @description Unfinished is open or reported. */
                status?: "unfinished" | "open" | "reported" | "played" | "forfeited" | "bye";
                /** @description An earlier moment. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. No cell runs as a formula. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    FixtureLists_show: {
        parameters: {
            query?: {
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                fixtureId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Fixture"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Fixtures_withdraw: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                fixtureId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Fixtures_link: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                fixtureId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FixtureBattle"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Fixtures_unlink: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                fixtureId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Fixtures_concede: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                fixtureId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Concession"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Fixtures_extend: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                fixtureId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FixtureExtension"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Fixtures_award: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                fixtureId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AwardedForfeit"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Fixtures_reverse: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                fixtureId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Forces_list: {
        parameters: {
            query?: {
                /** @description The id of a season. Without it, all seasons are listed. */
                season?: string;
                /** @description The id of a player. */
                member?: string;
                /** @description The `next` of the page before. */
                after?: number;
                /** @description Items on a page. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        forces: components["schemas"]["ForceSummary"][];
                        /** @description Pass it as `after` for more. The last page has none. */
                        next?: number;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Forces_start: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewForce"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Attendance_list: {
        parameters: {
            query?: {
                /** @description The id of a season, if not the current one. */
                season?: string;
                /** @description The `next` of the page before. */
                after?: number;
                /** @description Items on a page. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        forces: components["schemas"]["ForceAttendance"][];
                        /** @description Pass it as `after` for more. The last page has none. */
                        next?: number;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CarryOver_candidates: {
        parameters: {
            query?: {
                /** @description The id of the later season. The current one, unless stated. */
                season?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        forces: components["schemas"]["ForceSummary"][];
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CarryOver_all: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SeasonCarryOver"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CarryOverReport"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ImportApprovals_list: {
        parameters: {
            query?: {
                /** @description Where the import stands. */
                status?: "waiting" | "approved" | "rejected" | "withdrawn";
                /** @description The id of a force. */
                force?: string;
                /** @description The `next` of the page before. */
                after?: number;
                /** @description Items on a page. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        imports: components["schemas"]["SubmittedImport"][];
                        /** @description Pass it as `after` for more. The last page has none. */
                        next?: number;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Forces_show: {
        parameters: {
            query?: {
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A force's units and supply. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrderOfBattle"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Forces_rename: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ForceRenaming"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Alliances_ally: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AllianceChoice"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Attendance_show: {
        parameters: {
            query?: {
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ForceAttendance"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Attendance_change: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AttendanceChange"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CarryOver_one: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ForceCarryOver"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Forces_handOver: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ForceHandOver"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Imports_submit: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewImport"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Reimport_compare: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        /** @description A newer version of the army list, as a file or as pasted text. */
        requestBody: {
            content: {
                "application/octet-stream": Blob;
            };
        };
        responses: {
            /** @description How a list differs from an Order of Battle. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListComparison"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Imports_preview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        /** @description An army list in any format that Warledger reads, as a file or as pasted text. */
        requestBody: {
            content: {
                "application/octet-stream": Blob;
            };
        };
        responses: {
            /** @description A list as it would be imported. Edit it, and send it to `imports`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportPreview"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ImportApprovals_withdraw: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                importId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ImportApprovals_approve: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                importId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ImportApprovals_reject: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                importId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ImportRejection"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Notes_writeOnForce: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RosterNotes"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Notes_eraseFromForce: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Supply_explain: {
        parameters: {
            query?: {
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The lines behind Supply Used and Supply Limit, the oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SupplyExplanation"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Units_add: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewUnit"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Units_remove: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                unitId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Units_edit: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                unitId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UnitEdits"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    UnitListing_show: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                forceId: string;
                unitId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What the catalogue says of a unit. It is empty if that is nothing. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UnitListing"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Units_changeDatasheet: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                unitId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewDatasheet"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Notes_writeOnUnit: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                unitId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RosterNotes"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Notes_eraseFromUnit: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                unitId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Points_reprice: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                unitId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPoints"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Units_restore: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                forceId: string;
                unitId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    HouseRules_show: {
        parameters: {
            query?: {
                /** @description A version of the house rules. 0 means none. */
                version?: number;
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeagueHouseRules"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    HouseRules_set: {
        parameters: {
            query?: {
                /** @description The version that was edited. It is refused if another has followed. */
                basedOn?: number;
            };
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        /** @description All of the house rules, as YAML or JSON in the shape of HouseRules. */
        requestBody: {
            content: {
                "application/octet-stream": Blob;
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HouseRulesReceipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    HouseRules_preview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        /** @description All of the house rules, as YAML or JSON in the shape of HouseRules. */
        requestBody: {
            content: {
                "application/octet-stream": Blob;
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HouseRulesPreview"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SheetImports_add: {
        parameters: {
            query?: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
                /** @description How to read a date such as 03/04/2025. */
                dates?: "day-first" | "month-first";
                /** @description The battle size of rows that give none. Strike Force, unless stated. */
                size?: string;
                /** @description Import the other rows, although some have errors. */
                skipErrors?: boolean;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        /** @description Members or results, as CSV or xlsx. */
        requestBody: {
            content: {
                "application/octet-stream": Blob;
            };
        };
        responses: {
            /** @description What this request added. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SheetImported"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SheetImports_preview: {
        parameters: {
            query?: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
                /** @description How to read a date such as 03/04/2025. */
                dates?: "day-first" | "month-first";
                /** @description The battle size of rows that give none. Strike Force, unless stated. */
                size?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        /** @description Members or results, as CSV or xlsx. */
        requestBody: {
            content: {
                "application/octet-stream": Blob;
            };
        };
        responses: {
            /** @description What importing the file would add. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SheetPreview"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Invitations_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        invitations: components["schemas"]["Invitation"][];
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Invitations_invite: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewInvitation"];
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The id of what was made or changed. */
                        id: string;
                        /** Format: date-time */
                        at: string;
                        /** @description What this service recorded. Other services record the consequences. */
                        events: {
                            id: string;
                            type: string;
                            data: {
                                [key: string]: unknown;
                            };
                        }[];
                        /** @description Whoever has it can join: see `POST /api/v1/invitations/{token}/accept`. */
                        token: string;
                        /** @description The link to share, relative to this host. */
                        path: string;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Invitations_revoke: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                invitationId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Lists_preview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        /** @description An army list in any format that Warledger reads, as a file or as pasted text. */
        requestBody: {
            content: {
                "application/octet-stream": Blob;
            };
        };
        responses: {
            /** @description A list as it would be imported. Edit it, and send it to `imports`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportPreview"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Members_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        members: components["schemas"]["Member"][];
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Members_add: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MemberName"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Members_remove: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                memberId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Members_rename: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MemberName"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Members_setRole: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                memberId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MemberRole"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Moments_show: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description A time, an event's id or number, or a battle's or a ruling's id. */
                at: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Moment"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Pacing_show: {
        parameters: {
            query?: {
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                seasonId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description `pacing` is absent until an organiser sets it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeasonPacing"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Pacing_set: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                seasonId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPacing"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Phases_show: {
        parameters: {
            query?: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CampaignProgress"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CampaignBattles_list: {
        parameters: {
            query?: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
                /** @description The id of the last row of the page before. */
                after?: string;
                /** @description Items on a page. */
                limit?: number;
                /** @description The id of a site, which the organiser chooses. */
                site?: string;
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        battles: components["schemas"]["PlacedBattle"][];
                        /** @description Pass it as `after` for the next page. */
                        next?: string;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CampaignBattles_export: {
        parameters: {
            query?: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
                /** @description An earlier moment. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. No cell runs as a formula. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CampaignBattles_show: {
        parameters: {
            query?: {
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                battleId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A battle's place in its campaign. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlacedBattle"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CampaignBattles_move: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                battleId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BattleMove"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Phases_forces: {
        parameters: {
            query?: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
                /** @description The id of the last row of the page before. */
                after?: string;
                /** @description Items on a page. */
                limit?: number;
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        forces: components["schemas"]["AlliedForce"][];
                        /** @description Pass it as `after` for the next page. */
                        next?: string;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Phases_exportForces: {
        parameters: {
            query?: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
                /** @description An earlier moment. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. No cell runs as a formula. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Phases_exportPhases: {
        parameters: {
            query?: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
                /** @description An earlier moment. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. No cell runs as a formula. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Phases_table: {
        parameters: {
            query?: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
                /** @description The id of the last row of the page before. */
                after?: string;
                /** @description Items on a page. */
                limit?: number;
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CampaignTable"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Phases_exportTable: {
        parameters: {
            query?: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
                /** @description An earlier moment. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. No cell runs as a formula. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Phases_explain: {
        parameters: {
            query: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
                /** @description The figure to explain. */
                figure: "strategicPoints" | "campaignPoints" | "wins" | "sites";
                /** @description A phase, counted from 1. */
                phase?: number;
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                contenderId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description They add up to it. */
                        lines: components["schemas"]["CampaignLine"][];
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Records_factions: {
        parameters: {
            query?: {
                /** @description The id of a season. Without it, all seasons count. */
                season?: string;
                /** @description The `next` of the page before. */
                after?: number;
                /** @description Items on a page. */
                limit?: number;
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        factions: components["schemas"]["FactionRecord"][];
                        /** @description Pass it as `after` for the next page. */
                        next?: number;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Records_players: {
        parameters: {
            query?: {
                /** @description The id of a season. Without it, all seasons count. */
                season?: string;
                /** @description The `next` of the page before. */
                after?: number;
                /** @description Items on a page. */
                limit?: number;
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        players: components["schemas"]["PlayerRecord"][];
                        /** @description Pass it as `after` for the next page. */
                        next?: number;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Records_career: {
        parameters: {
            query?: {
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                memberId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Career"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Rounds_publish: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewRound"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Rounds_preview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RoundWishes"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoundPreview"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Rounds_withdraw: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                roundId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Rounds_extend: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                roundId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RoundExtension"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Rules_show: {
        parameters: {
            query?: {
                /** @description A version of the house rules. 0 means none. */
                version?: number;
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every number and table of Crusade. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CrusadePack"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Rulings_rule: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewRuling"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Rulings_preview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RulingToPreview"];
            };
        };
        responses: {
            /** @description Every consequence of a ruling. Nothing was recorded. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulingPreview"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SeasonResults_show: {
        parameters: {
            query?: {
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                seasonId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Whether a season is final, and its awards. Its table is `standings`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeasonResults"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SeasonResults_give: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                seasonId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewAward"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SeasonResults_export: {
        parameters: {
            query?: {
                /** @description An earlier moment. */
                at?: string;
            };
            header?: never;
            path: {
                seasonId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. No cell runs as a formula. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SeasonResults_withdraw: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                seasonId: string;
                awardId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Seasons_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        seasons: components["schemas"]["Season"][];
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Seasons_open: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSeason"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Seasons_close: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                seasonId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Seasons_reopen: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                seasonId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Standings_list: {
        parameters: {
            query?: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
                /** @description The id of the last force of the page before. */
                after?: string;
                /** @description Items on a page. */
                limit?: number;
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Standings"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Ranking_adjustments: {
        parameters: {
            query?: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
                /** @description The `next` of the page before. */
                before?: number;
                /** @description Items on a page. */
                limit?: number;
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        adjustments: components["schemas"]["StandingAdjustment"][];
                        /** @description Pass it as `before` for the next page. */
                        next?: number;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Ranking_adjust: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewStandingAdjustment"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Ranking_retract: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                adjustmentId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Standings_race: {
        parameters: {
            query?: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
                /** @description How many forces. */
                limit?: number;
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Race"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Ranking_tieBreaks: {
        parameters: {
            query?: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TieBreaks"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Ranking_setTieBreaks: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTieBreaks"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Standings_explain: {
        parameters: {
            query?: {
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                forceId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Each figure of the row is the sum of its lines. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StandingExplanation"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Territories_show: {
        parameters: {
            query?: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
                /** @description Show it as it stood at a time, or just after an event, a battle or a place in the timeline. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Territories"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Territories_contest: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry count once. */
                "Idempotency-Key"?: string;
                /** @description `wait=N` waits N seconds for the consequences. */
                Prefer?: string;
            };
            path: {
                battleId: string;
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SiteContest"];
            };
        };
        responses: {
            /** @description The answer to a change. A retry gets the same one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Territories_export: {
        parameters: {
            query?: {
                /** @description The id of the season. The current one, unless stated. */
                season?: string;
                /** @description An earlier moment. */
                at?: string;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. No cell runs as a formula. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Timeline_list: {
        parameters: {
            query?: {
                /** @description The id of a force. */
                force?: string;
                /** @description The id of a unit. */
                unit?: string;
                /** @description The id of a battle, for its own events and all that they caused. */
                battle?: string;
                /** @description An event type, such as BattleConfirmed. */
                type?: string;
                /** @description Only events with a lower number. */
                before?: number;
                /** @description Only results, rulings, promotions, honours and the like. */
                highlights?: boolean;
                /** @description Items on a page. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The league's id or slug. */
                league: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Timeline"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Profile_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Profile_change: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ProfileChange"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ApiKeys_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        keys: components["schemas"]["ApiKey"][];
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ApiKeys_issue: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewApiKey"];
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        name: string;
                        /**
                         * Format: date-time
                         * @description When it was made.
                         */
                        createdAt: string;
                        /** @description Send it as `Authorization: Bearer`. It is shown only now. */
                        key: string;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ApiKeys_revoke: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                keyId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApiKey"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Profile_erase: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordProof"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Directory_mine: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        leagues: {
                            id: string;
                            slug: string;
                            name: string;
                            /** @description A private league shows nothing to outsiders. */
                            visibility: "public" | "private";
                            memberId: string;
                            /** @description What a member may do in the league. */
                            role: "owner" | "organiser" | "player";
                        }[];
                        /** @description The leagues whose organisers have yet to approve me. */
                        waiting: {
                            id: string;
                            slug: string;
                            name: string;
                            /** @description A private league shows nothing to outsiders. */
                            visibility: "public" | "private";
                            /**
                             * Format: date-time
                             * @description When I asked to join.
                             */
                            appliedAt: string;
                        }[];
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Notices_list: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                before?: string;
                /** @description Items on a page. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        notices: components["schemas"]["Notice"][];
                        /** @description How many of all my notices I have not read. */
                        unread: number;
                        /** @description Pass it as `before` for the next page. */
                        next?: string;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Notices_markRead: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NoticesRead"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description How many of all my notices I have not read. */
                        unread: number;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Profile_changePassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordChange"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SignIn_beginLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                provider: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ProviderLink"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Send the browser there. */
                        url: string;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SignIn_unlink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                provider: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Odds_calculate: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The edition of Warhammer 40,000. */
                    edition: "40k-10" | "40k-11";
                    /** @description Its weapons, in the order that they are used. */
                    weapons?: {
                        /** @description Its name, by which Weapon Modifications find it. */
                        name?: string;
                        /** @description How many are used. One, unless stated. Random attacks are rolled for each. */
                        count?: number;
                        /** @description How it is used. */
                        kind: "ranged" | "melee";
                        /** @description Its Attacks. */
                        attacks: number | string;
                        /** @description Its BS or WS, as the roll needed. None for Torrent. */
                        skill?: number | null;
                        /** @description Its Strength. */
                        strength: number;
                        /** @description Its AP. */
                        ap: number;
                        /** @description Its Damage. */
                        damage: number | string;
                        /** @description A weapon's abilities. */
                        abilities?: {
                            /** @description Critical wounds come sooner against a keyword. */
                            anti?: {
                                /** @description The target's keyword. */
                                keyword: string;
                                /** @description The natural wound roll that is critical. */
                                on: number;
                            } | {
                                /** @description The target's keyword. */
                                keyword: string;
                                /** @description The natural wound roll that is critical. */
                                on: number;
                            }[];
                            /** @description It can shoot after an Advance. */
                            assault?: boolean;
                            /** @description Attacks added for each five models in the target. True means 1. */
                            blast?: number | boolean;
                            /** @description Attacks added for each five models in the target, unless they are split between units. */
                            cleave?: number | boolean;
                            /** @description The same as Pistol. */
                            closeQuarters?: boolean;
                            /** @description A critical wound deals mortal wounds to one model, with no save. */
                            devastatingWounds?: boolean;
                            /** @description It is used as well as another melee weapon. */
                            extraAttacks?: boolean;
                            /** @description Each copy used costs a hazard roll afterwards. */
                            hazardous?: boolean;
                            /** @description +1 to hit when the unit kept still. */
                            heavy?: boolean;
                            /** @description The target gets no cover. */
                            ignoresCover?: boolean;
                            /** @description It can shoot at a unit that it cannot see. */
                            indirectFire?: boolean;
                            /** @description +1 to wound after a charge. */
                            lance?: boolean;
                            /** @description A critical hit wounds with no roll. */
                            lethalHits?: boolean;
                            /** @description Damage added within half range. */
                            melta?: number;
                            /** @description It shoots once a battle. */
                            oneShot?: boolean;
                            /** @description It can shoot while engaged. */
                            pistol?: boolean;
                            /** @description Its attacks can go to a Character. */
                            precision?: boolean;
                            /** @description Its critical wounds have Precision. */
                            precise?: boolean;
                            /** @description Its attacks are Psychic. */
                            psychic?: boolean;
                            /** @description Attacks added within half range. */
                            rapidFire?: number | string;
                            /** @description Hits added by a critical hit. */
                            sustainedHits?: number | string;
                            /** @description It hits with no roll. */
                            torrent?: boolean;
                            /** @description It re-rolls failed wound rolls. */
                            twinLinked?: boolean;
                        };
                        /** @description Abilities that it has only against some targets. */
                        against?: {
                            /** @description The target needs one of these. */
                            keywords: string[];
                            /** @description A weapon's abilities. */
                            abilities: {
                                /** @description Critical wounds come sooner against a keyword. */
                                anti?: {
                                    /** @description The target's keyword. */
                                    keyword: string;
                                    /** @description The natural wound roll that is critical. */
                                    on: number;
                                } | {
                                    /** @description The target's keyword. */
                                    keyword: string;
                                    /** @description The natural wound roll that is critical. */
                                    on: number;
                                }[];
                                /** @description It can shoot after an Advance. */
                                assault?: boolean;
                                /** @description Attacks added for each five models in the target. True means 1. */
                                blast?: number | boolean;
                                /** @description Attacks added for each five models in the target, unless they are split between units. */
                                cleave?: number | boolean;
                                /** @description The same as Pistol. */
                                closeQuarters?: boolean;
                                /** @description A critical wound deals mortal wounds to one model, with no save. */
                                devastatingWounds?: boolean;
                                /** @description It is used as well as another melee weapon. */
                                extraAttacks?: boolean;
                                /** @description Each copy used costs a hazard roll afterwards. */
                                hazardous?: boolean;
                                /** @description +1 to hit when the unit kept still. */
                                heavy?: boolean;
                                /** @description The target gets no cover. */
                                ignoresCover?: boolean;
                                /** @description It can shoot at a unit that it cannot see. */
                                indirectFire?: boolean;
                                /** @description +1 to wound after a charge. */
                                lance?: boolean;
                                /** @description A critical hit wounds with no roll. */
                                lethalHits?: boolean;
                                /** @description Damage added within half range. */
                                melta?: number;
                                /** @description It shoots once a battle. */
                                oneShot?: boolean;
                                /** @description It can shoot while engaged. */
                                pistol?: boolean;
                                /** @description Its attacks can go to a Character. */
                                precision?: boolean;
                                /** @description Its critical wounds have Precision. */
                                precise?: boolean;
                                /** @description Its attacks are Psychic. */
                                psychic?: boolean;
                                /** @description Attacks added within half range. */
                                rapidFire?: number | string;
                                /** @description Hits added by a critical hit. */
                                sustainedHits?: number | string;
                                /** @description It hits with no roll. */
                                torrent?: boolean;
                                /** @description It re-rolls failed wound rolls. */
                                twinLinked?: boolean;
                            };
                        }[];
                        /** @description A Character bears it. */
                        character?: boolean;
                        /** @description The situation, and the effects of other rules. What is left out is off. */
                        modifiers?: {
                            /** @description Added to hit rolls, before the cap. */
                            hitModifier?: number;
                            /** @description Added to wound rolls, before the cap. */
                            woundModifier?: number;
                            /** @description Added to armour saves. */
                            saveModifier?: number;
                            /** @description Worsens AP, to no worse than 0. */
                            apReduction?: number;
                            /** @description Which dice are re-rolled: natural 1s, those that fail after modifiers, or all that are not critical. */
                            rerollHits?: "ones" | "failed" | "non-critical";
                            /** @description Which dice are re-rolled: natural 1s, those that fail after modifiers, or all that are not critical. */
                            rerollWounds?: "ones" | "failed" | "non-critical";
                            /** @description The natural hit roll that is critical. 6, unless stated. */
                            criticalHitOn?: number;
                            /** @description The natural wound roll that is critical. 6, unless stated. */
                            criticalWoundOn?: number;
                            /** @description Critical hits wound with no roll, whatever the attacker's wish. */
                            criticalHitsWound?: boolean;
                            /** @description Invulnerable saves are not allowed. */
                            noInvulnerable?: boolean;
                            /** @description Replaces the Damage. */
                            damageSetTo?: number;
                            /** @description Each attack's Damage is doubled. */
                            doubleDamage?: boolean;
                            /** @description Each attack's Damage is halved. */
                            halveDamage?: boolean;
                            /** @description Added to each attack's Damage. */
                            damageBonus?: number;
                            /** @description Taken from each attack's Damage. */
                            damageReduction?: number;
                            /** @description The target has the benefit of cover. */
                            cover?: boolean;
                            /** @description Every model in the target has Stealth. */
                            stealth?: boolean;
                            /** @description The target is within half range. */
                            halfRange?: boolean;
                            /** @description The target is more than 12" away, which protects a Lone Operative. */
                            beyondTwelve?: boolean;
                            /** @description The attacker remained stationary. */
                            stationary?: boolean;
                            /** @description No attacking model moved over 3", and the unit was not set up this turn. */
                            shortMove?: boolean;
                            /** @description The attacker Advanced. */
                            advanced?: boolean;
                            /** @description The attacker charged. */
                            charged?: boolean;
                            /** @description The attacker shoots while engaged. */
                            engaged?: boolean;
                            /** @description The target is engaged with a unit of the attacker's army. */
                            targetEngaged?: boolean;
                            /** @description Being engaged costs the attacker nothing to hit. */
                            steadyWhileEngaged?: boolean;
                            /** @description A rule lets the attacker shoot any weapon while engaged. */
                            shootsWhileEngaged?: boolean;
                            /** @description The attacker fires Overwatch, or uses snap shooting. */
                            overwatch?: boolean;
                            /** @description Indirect Fire weapons shoot indirectly. */
                            indirect?: boolean;
                            /** @description A friendly unit sees the target. */
                            spotted?: boolean;
                            /** @description The attacker has Plunging Fire. */
                            plungingFire?: boolean;
                            /** @description The weapon's attacks are split between units, so Cleave adds none. */
                            splitAttacks?: boolean;
                            /** @description The weapon has shot before in this battle, which matters to One Shot. */
                            alreadyFired?: boolean;
                            /** @description The target is the unit that the attacker named before the battle. */
                            quarry?: boolean;
                            /** @description The attacker rolls to wound for critical hits, where Lethal Hits is a choice. */
                            declineLethalHits?: boolean;
                            /** @description The attacker does not use Precision, or can see no Character. */
                            declinePrecision?: boolean;
                        };
                    }[];
                    /** @description A unit that takes wounds: either its models or its groups. */
                    target: {
                        /** @description Its name. */
                        name?: string;
                        /** @description Toughness. */
                        toughness?: number;
                        /** @description The Wounds of each model. */
                        wounds?: number;
                        /** @description The armour save. */
                        save?: number | null;
                        /** @description The invulnerable save. */
                        invulnerable?: number | null;
                        /** @description Feel No Pain. */
                        feelNoPain?: number | null;
                        /** @description Keywords. */
                        keywords?: string[];
                        /** @description Each model's wounds left. All are unhurt, unless stated. */
                        woundsLeft?: number[];
                        /** @description How many models, destroyed ones included. */
                        models?: number;
                        /** @description For a mixed unit, in the order that the defender would lose them. */
                        groups?: {
                            /** @description Its name. */
                            name?: string;
                            /** @description Toughness. */
                            toughness?: number;
                            /** @description The Wounds of each model. */
                            wounds?: number;
                            /** @description The armour save. */
                            save?: number | null;
                            /** @description The invulnerable save. */
                            invulnerable?: number | null;
                            /** @description Feel No Pain. */
                            feelNoPain?: number | null;
                            /** @description Keywords. */
                            keywords?: string[];
                            /** @description Each model's wounds left. All are unhurt, unless stated. */
                            woundsLeft?: number[];
                            /** @description How many models, destroyed ones included. */
                            models: number;
                            /** @description They are Characters, such as an attached Leader. */
                            character?: boolean;
                        }[];
                        /** @description It has Lone Operative, and is not attached. */
                        loneOperative?: boolean;
                        /** @description The Crusade card of the unit, and of each attached Leader. */
                        cards?: {
                            /** @description It is a Character's card. */
                            character?: boolean;
                            /** @description Its Battle Honours. */
                            honours?: {
                                /** @description A Battle Trait, Weapon Modifications, a Crusade Relic, an honour of a veteran path, or one from another book. */
                                category: "trait" | "weapon" | "relic" | "veteran" | "other";
                                /** @description The trait's or relic's name. Weapon Modifications go by their weapon's name. */
                                name: string;
                                /** @description The Weapon Modifications. */
                                modifications?: string[];
                                /** @description The id of a relic's tier. */
                                tier?: string;
                                /** @description The weapon that became this relic. */
                                weapon?: string;
                                /** @description The honour that brought this one, which then takes no slot and adds no points. */
                                grantedBy?: string;
                                /** @description What it adds, for an honour that the pack does not know. */
                                crusadePoints?: number;
                            }[];
                            /** @description Its Battle Scars. */
                            scars?: string[];
                        }[];
                    };
                    /** @description The attacking unit. */
                    attacker?: {
                        /** @description Keywords. */
                        keywords?: string[];
                        /** @description The Crusade card of the unit, and of each attached Leader. */
                        cards?: {
                            /** @description It is a Character's card. */
                            character?: boolean;
                            /** @description Its Battle Honours. */
                            honours?: {
                                /** @description A Battle Trait, Weapon Modifications, a Crusade Relic, an honour of a veteran path, or one from another book. */
                                category: "trait" | "weapon" | "relic" | "veteran" | "other";
                                /** @description The trait's or relic's name. Weapon Modifications go by their weapon's name. */
                                name: string;
                                /** @description The Weapon Modifications. */
                                modifications?: string[];
                                /** @description The id of a relic's tier. */
                                tier?: string;
                                /** @description The weapon that became this relic. */
                                weapon?: string;
                                /** @description The honour that brought this one, which then takes no slot and adds no points. */
                                grantedBy?: string;
                                /** @description What it adds, for an honour that the pack does not know. */
                                crusadePoints?: number;
                            }[];
                            /** @description Its Battle Scars. */
                            scars?: string[];
                        }[];
                    };
                    /** @description The situation, and the effects of other rules. What is left out is off. */
                    modifiers?: {
                        /** @description Added to hit rolls, before the cap. */
                        hitModifier?: number;
                        /** @description Added to wound rolls, before the cap. */
                        woundModifier?: number;
                        /** @description Added to armour saves. */
                        saveModifier?: number;
                        /** @description Worsens AP, to no worse than 0. */
                        apReduction?: number;
                        /** @description Which dice are re-rolled: natural 1s, those that fail after modifiers, or all that are not critical. */
                        rerollHits?: "ones" | "failed" | "non-critical";
                        /** @description Which dice are re-rolled: natural 1s, those that fail after modifiers, or all that are not critical. */
                        rerollWounds?: "ones" | "failed" | "non-critical";
                        /** @description The natural hit roll that is critical. 6, unless stated. */
                        criticalHitOn?: number;
                        /** @description The natural wound roll that is critical. 6, unless stated. */
                        criticalWoundOn?: number;
                        /** @description Critical hits wound with no roll, whatever the attacker's wish. */
                        criticalHitsWound?: boolean;
                        /** @description Invulnerable saves are not allowed. */
                        noInvulnerable?: boolean;
                        /** @description Replaces the Damage. */
                        damageSetTo?: number;
                        /** @description Each attack's Damage is doubled. */
                        doubleDamage?: boolean;
                        /** @description Each attack's Damage is halved. */
                        halveDamage?: boolean;
                        /** @description Added to each attack's Damage. */
                        damageBonus?: number;
                        /** @description Taken from each attack's Damage. */
                        damageReduction?: number;
                        /** @description The target has the benefit of cover. */
                        cover?: boolean;
                        /** @description Every model in the target has Stealth. */
                        stealth?: boolean;
                        /** @description The target is within half range. */
                        halfRange?: boolean;
                        /** @description The target is more than 12" away, which protects a Lone Operative. */
                        beyondTwelve?: boolean;
                        /** @description The attacker remained stationary. */
                        stationary?: boolean;
                        /** @description No attacking model moved over 3", and the unit was not set up this turn. */
                        shortMove?: boolean;
                        /** @description The attacker Advanced. */
                        advanced?: boolean;
                        /** @description The attacker charged. */
                        charged?: boolean;
                        /** @description The attacker shoots while engaged. */
                        engaged?: boolean;
                        /** @description The target is engaged with a unit of the attacker's army. */
                        targetEngaged?: boolean;
                        /** @description Being engaged costs the attacker nothing to hit. */
                        steadyWhileEngaged?: boolean;
                        /** @description A rule lets the attacker shoot any weapon while engaged. */
                        shootsWhileEngaged?: boolean;
                        /** @description The attacker fires Overwatch, or uses snap shooting. */
                        overwatch?: boolean;
                        /** @description Indirect Fire weapons shoot indirectly. */
                        indirect?: boolean;
                        /** @description A friendly unit sees the target. */
                        spotted?: boolean;
                        /** @description The attacker has Plunging Fire. */
                        plungingFire?: boolean;
                        /** @description The weapon's attacks are split between units, so Cleave adds none. */
                        splitAttacks?: boolean;
                        /** @description The weapon has shot before in this battle, which matters to One Shot. */
                        alreadyFired?: boolean;
                        /** @description The target is the unit that the attacker named before the battle. */
                        quarry?: boolean;
                        /** @description The attacker rolls to wound for critical hits, where Lethal Hits is a choice. */
                        declineLethalHits?: boolean;
                        /** @description The attacker does not use Precision, or can see no Character. */
                        declinePrecision?: boolean;
                    };
                    /** @description The group, from 0, whose Character Precision picks out. The first living Character's, unless stated. */
                    precisionGroup?: number;
                    /** @description Copies of one weapon, with any modifiers that only they have. */
                    weapon?: {
                        /** @description Its name, by which Weapon Modifications find it. */
                        name?: string;
                        /** @description How many are used. One, unless stated. Random attacks are rolled for each. */
                        count?: number;
                        /** @description How it is used. */
                        kind: "ranged" | "melee";
                        /** @description Its Attacks. */
                        attacks: number | string;
                        /** @description Its BS or WS, as the roll needed. None for Torrent. */
                        skill?: number | null;
                        /** @description Its Strength. */
                        strength: number;
                        /** @description Its AP. */
                        ap: number;
                        /** @description Its Damage. */
                        damage: number | string;
                        /** @description A weapon's abilities. */
                        abilities?: {
                            /** @description Critical wounds come sooner against a keyword. */
                            anti?: {
                                /** @description The target's keyword. */
                                keyword: string;
                                /** @description The natural wound roll that is critical. */
                                on: number;
                            } | {
                                /** @description The target's keyword. */
                                keyword: string;
                                /** @description The natural wound roll that is critical. */
                                on: number;
                            }[];
                            /** @description It can shoot after an Advance. */
                            assault?: boolean;
                            /** @description Attacks added for each five models in the target. True means 1. */
                            blast?: number | boolean;
                            /** @description Attacks added for each five models in the target, unless they are split between units. */
                            cleave?: number | boolean;
                            /** @description The same as Pistol. */
                            closeQuarters?: boolean;
                            /** @description A critical wound deals mortal wounds to one model, with no save. */
                            devastatingWounds?: boolean;
                            /** @description It is used as well as another melee weapon. */
                            extraAttacks?: boolean;
                            /** @description Each copy used costs a hazard roll afterwards. */
                            hazardous?: boolean;
                            /** @description +1 to hit when the unit kept still. */
                            heavy?: boolean;
                            /** @description The target gets no cover. */
                            ignoresCover?: boolean;
                            /** @description It can shoot at a unit that it cannot see. */
                            indirectFire?: boolean;
                            /** @description +1 to wound after a charge. */
                            lance?: boolean;
                            /** @description A critical hit wounds with no roll. */
                            lethalHits?: boolean;
                            /** @description Damage added within half range. */
                            melta?: number;
                            /** @description It shoots once a battle. */
                            oneShot?: boolean;
                            /** @description It can shoot while engaged. */
                            pistol?: boolean;
                            /** @description Its attacks can go to a Character. */
                            precision?: boolean;
                            /** @description Its critical wounds have Precision. */
                            precise?: boolean;
                            /** @description Its attacks are Psychic. */
                            psychic?: boolean;
                            /** @description Attacks added within half range. */
                            rapidFire?: number | string;
                            /** @description Hits added by a critical hit. */
                            sustainedHits?: number | string;
                            /** @description It hits with no roll. */
                            torrent?: boolean;
                            /** @description It re-rolls failed wound rolls. */
                            twinLinked?: boolean;
                        };
                        /** @description Abilities that it has only against some targets. */
                        against?: {
                            /** @description The target needs one of these. */
                            keywords: string[];
                            /** @description A weapon's abilities. */
                            abilities: {
                                /** @description Critical wounds come sooner against a keyword. */
                                anti?: {
                                    /** @description The target's keyword. */
                                    keyword: string;
                                    /** @description The natural wound roll that is critical. */
                                    on: number;
                                } | {
                                    /** @description The target's keyword. */
                                    keyword: string;
                                    /** @description The natural wound roll that is critical. */
                                    on: number;
                                }[];
                                /** @description It can shoot after an Advance. */
                                assault?: boolean;
                                /** @description Attacks added for each five models in the target. True means 1. */
                                blast?: number | boolean;
                                /** @description Attacks added for each five models in the target, unless they are split between units. */
                                cleave?: number | boolean;
                                /** @description The same as Pistol. */
                                closeQuarters?: boolean;
                                /** @description A critical wound deals mortal wounds to one model, with no save. */
                                devastatingWounds?: boolean;
                                /** @description It is used as well as another melee weapon. */
                                extraAttacks?: boolean;
                                /** @description Each copy used costs a hazard roll afterwards. */
                                hazardous?: boolean;
                                /** @description +1 to hit when the unit kept still. */
                                heavy?: boolean;
                                /** @description The target gets no cover. */
                                ignoresCover?: boolean;
                                /** @description It can shoot at a unit that it cannot see. */
                                indirectFire?: boolean;
                                /** @description +1 to wound after a charge. */
                                lance?: boolean;
                                /** @description A critical hit wounds with no roll. */
                                lethalHits?: boolean;
                                /** @description Damage added within half range. */
                                melta?: number;
                                /** @description It shoots once a battle. */
                                oneShot?: boolean;
                                /** @description It can shoot while engaged. */
                                pistol?: boolean;
                                /** @description Its attacks can go to a Character. */
                                precision?: boolean;
                                /** @description Its critical wounds have Precision. */
                                precise?: boolean;
                                /** @description Its attacks are Psychic. */
                                psychic?: boolean;
                                /** @description Attacks added within half range. */
                                rapidFire?: number | string;
                                /** @description Hits added by a critical hit. */
                                sustainedHits?: number | string;
                                /** @description It hits with no roll. */
                                torrent?: boolean;
                                /** @description It re-rolls failed wound rolls. */
                                twinLinked?: boolean;
                            };
                        }[];
                        /** @description A Character bears it. */
                        character?: boolean;
                        /** @description The situation, and the effects of other rules. What is left out is off. */
                        modifiers?: {
                            /** @description Added to hit rolls, before the cap. */
                            hitModifier?: number;
                            /** @description Added to wound rolls, before the cap. */
                            woundModifier?: number;
                            /** @description Added to armour saves. */
                            saveModifier?: number;
                            /** @description Worsens AP, to no worse than 0. */
                            apReduction?: number;
                            /** @description Which dice are re-rolled: natural 1s, those that fail after modifiers, or all that are not critical. */
                            rerollHits?: "ones" | "failed" | "non-critical";
                            /** @description Which dice are re-rolled: natural 1s, those that fail after modifiers, or all that are not critical. */
                            rerollWounds?: "ones" | "failed" | "non-critical";
                            /** @description The natural hit roll that is critical. 6, unless stated. */
                            criticalHitOn?: number;
                            /** @description The natural wound roll that is critical. 6, unless stated. */
                            criticalWoundOn?: number;
                            /** @description Critical hits wound with no roll, whatever the attacker's wish. */
                            criticalHitsWound?: boolean;
                            /** @description Invulnerable saves are not allowed. */
                            noInvulnerable?: boolean;
                            /** @description Replaces the Damage. */
                            damageSetTo?: number;
                            /** @description Each attack's Damage is doubled. */
                            doubleDamage?: boolean;
                            /** @description Each attack's Damage is halved. */
                            halveDamage?: boolean;
                            /** @description Added to each attack's Damage. */
                            damageBonus?: number;
                            /** @description Taken from each attack's Damage. */
                            damageReduction?: number;
                            /** @description The target has the benefit of cover. */
                            cover?: boolean;
                            /** @description Every model in the target has Stealth. */
                            stealth?: boolean;
                            /** @description The target is within half range. */
                            halfRange?: boolean;
                            /** @description The target is more than 12" away, which protects a Lone Operative. */
                            beyondTwelve?: boolean;
                            /** @description The attacker remained stationary. */
                            stationary?: boolean;
                            /** @description No attacking model moved over 3", and the unit was not set up this turn. */
                            shortMove?: boolean;
                            /** @description The attacker Advanced. */
                            advanced?: boolean;
                            /** @description The attacker charged. */
                            charged?: boolean;
                            /** @description The attacker shoots while engaged. */
                            engaged?: boolean;
                            /** @description The target is engaged with a unit of the attacker's army. */
                            targetEngaged?: boolean;
                            /** @description Being engaged costs the attacker nothing to hit. */
                            steadyWhileEngaged?: boolean;
                            /** @description A rule lets the attacker shoot any weapon while engaged. */
                            shootsWhileEngaged?: boolean;
                            /** @description The attacker fires Overwatch, or uses snap shooting. */
                            overwatch?: boolean;
                            /** @description Indirect Fire weapons shoot indirectly. */
                            indirect?: boolean;
                            /** @description A friendly unit sees the target. */
                            spotted?: boolean;
                            /** @description The attacker has Plunging Fire. */
                            plungingFire?: boolean;
                            /** @description The weapon's attacks are split between units, so Cleave adds none. */
                            splitAttacks?: boolean;
                            /** @description The weapon has shot before in this battle, which matters to One Shot. */
                            alreadyFired?: boolean;
                            /** @description The target is the unit that the attacker named before the battle. */
                            quarry?: boolean;
                            /** @description The attacker rolls to wound for critical hits, where Lethal Hits is a choice. */
                            declineLethalHits?: boolean;
                            /** @description The attacker does not use Precision, or can see no Character. */
                            declinePrecision?: boolean;
                        };
                    };
                    /** @description A name for the case. */
                    id?: string;
                    /** @description A remark. */
                    note?: string;
                    /** @description Where it came from. */
                    source?: string;
                    /** @description Figures to compare with, which are not read. */
                    expected?: unknown;
                };
            };
        };
        responses: {
            /** @description The exact odds of an attack. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Attacks made. This and the next four count dice left over after the target is destroyed. */
                        meanAttacks: number;
                        /** @description Hits, with those that abilities add. */
                        meanHits: number;
                        /** @description Successful wound rolls, with automatic and devastating wounds. */
                        meanWounds: number;
                        /** @description Failed saves and devastating wounds. None if the models' saves differ. */
                        meanUnsaved?: number;
                        /** @description Their damage after modifiers, before Feel No Pain and before excess is lost. */
                        meanRawDamage?: number;
                        /** @description Wounds that the target really loses. */
                        meanWoundsLost: number;
                        /** @description Models destroyed. */
                        meanModelsKilled: number;
                        /** @description The chance that every model is destroyed. */
                        pUnitDestroyed: number;
                        /** @description Element n is the chance of exactly n wounds lost. */
                        woundsLostDistribution: number[];
                        /** @description Element n is the chance of exactly n models destroyed. */
                        modelsKilledDistribution: number[];
                        /** @description Which entries of the Crusade cards apply. */
                        notes: string[];
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Packs_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        packs: {
                            id: string;
                            version: number;
                            name: string;
                            /** @description Crusade rules, missions, or core rules. */
                            kind: "crusade" | "missions" | "core";
                        }[];
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Packs_show: {
        parameters: {
            query?: {
                /** @description A pack never changes; errata make the next version. */
                version?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A pack, in the form of its kind: a Crusade pack is a CrusadePack. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        version: number;
                        name: string;
                    } & {
                        [key: string]: unknown;
                    };
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    PasswordResets_ask: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ResetRequest"];
            };
        };
        responses: {
            /** @description Done. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    PasswordResets_complete: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordReset"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Accounts_signIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SignIn"];
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    Accounts_signOut: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SigningKey_show: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SigningKey"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
