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
    "/api/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show my account */
        get: operations["Accounts_me"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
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
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** Account */
        Account: {
            id: string;
            email: string;
            name: string;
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
        NewApiKey: {
            name: string;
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
            name: string;
            /** @description The league's name in addresses. */
            slug?: string;
            seasonName?: string;
        };
        NewSeason: {
            name: string;
            /**
             * @description What is played.
             * @constant
             */
            kind?: "crusade";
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
        /** Season */
        Season: {
            seasonId: string;
            name: string;
            /**
             * @description What is played.
             * @constant
             */
            kind: "crusade";
            /**
             * Format: date-time
             * @description When it began.
             */
            openedAt: string;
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
            name?: string;
        };
        SignIn: {
            /** Format: email */
            email: string;
            password: string;
        };
        SignUp: {
            /** Format: email */
            email: string;
            name: string;
            password: string;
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
    Accounts_me: {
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
}
