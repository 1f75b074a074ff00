openapi: 3.0.3
info:
  title: Feltbook
  version: '1'
  description: A poker player's books. Money is a decimal string, and a ratio is a
    fraction.
paths:
  /api/v1/audits/:
    get:
      operationId: audits_list
      description: Audited files. Deleting one restores all that it confirmed or excluded.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - name: updated_since
        in: query
        required: false
        description: Only what changed at or after this time.
        schema:
          type: string
          format: date-time
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - audits
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedAuditList'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    post:
      operationId: audits_create
      description: Confirm the tournaments that a file lists, now and as they are
        imported. A dry run answers 200.
      tags:
      - audits
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/AuditUploadRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuditOutcome'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuditOutcome'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/audits/{id}/:
    get:
      operationId: audits_retrieve
      description: What the file confirms and excludes now, and its rows that match
        nothing.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this audit.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - audits
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuditDetail'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    delete:
      operationId: audits_destroy
      description: Audited files. Deleting one restores all that it confirmed or excluded.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this audit.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - audits
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/audits/jobs/:
    post:
      operationId: audits_jobs_create
      description: '`POST audits/` for a large account. The job''s result is that
        route''s reply; cancelling undoes it.'
      tags:
      - audits
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/AuditFileRequest'
        required: true
      security:
      - token: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/auth/account/delete/:
    post:
      operationId: auth_account_delete_create
      description: Delete the account and all its data. This cannot be undone.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountDeletionRequest'
        required: true
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/auth/login/:
    post:
      operationId: auth_login_create
      description: Get a token for one device.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CredentialsRequest'
            examples:
              APhone:
                value:
                  email: ana@example.com
                  password: …
                  device: Phone
                summary: A phone
        required: true
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedToken'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /api/v1/auth/logout/:
    post:
      operationId: auth_logout_create
      description: End the token that this request carries.
      tags:
      - auth
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/auth/password/change/:
    post:
      operationId: auth_password_change_create
      description: Change the password, and end every other token.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordChangeRequest'
        required: true
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/auth/password/reset/:
    post:
      operationId: auth_password_reset_create
      description: E-mail a reset token. The answer is the same whether or not the
        address has an account.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EmailRequest'
        required: true
      security:
      - {}
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /api/v1/auth/password/reset/confirm/:
    post:
      operationId: auth_password_reset_confirm_create
      description: Set a new password with a reset token, and end every token.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordResetRequest'
        required: true
      security:
      - {}
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /api/v1/auth/register/:
    post:
      operationId: auth_register_create
      description: Create an account and its first token.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CredentialsRequest'
            examples:
              APhone:
                value:
                  email: ana@example.com
                  password: …
                  device: Phone
                summary: A phone
        required: true
      security:
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedToken'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /api/v1/auth/tokens/:
    get:
      operationId: auth_tokens_list
      description: The devices that are signed in. Deleting one revokes its token.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - name: updated_since
        in: query
        required: false
        description: Only what changed at or after this time.
        schema:
          type: string
          format: date-time
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - auth
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedDeviceList'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/auth/tokens/{id}/:
    delete:
      operationId: auth_tokens_destroy
      description: The devices that are signed in. Deleting one revokes its token.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this device.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - auth
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/backup/:
    get:
      operationId: backup_retrieve
      description: Sessions, entries, rules, groups, game nights and payments, as
        a file to keep.
      tags:
      - backup
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Backup'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
      parameters:
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
  /api/v1/backup/restore/:
    post:
      operationId: backup_restore_create
      description: Add what the account lacks from a backup or an export, whole or
        not at all. The plan's quota applies.
      tags:
      - backup
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/BackupFileRequest'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Restored'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/backup/restore/jobs/:
    post:
      operationId: backup_restore_jobs_create
      description: '`POST backup/restore/` for a large backup. The job''s result is
        that route''s reply.'
      tags:
      - backup
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/BackupFileRequest'
        required: true
      security:
      - token: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/bankroll-entries/:
    get:
      operationId: bankroll_entries_list
      description: Deposits, withdrawals, adjustments, rakeback, and balances seen
        at the room.
      parameters:
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first day.
      - in: query
        name: kind
        schema:
          enum:
          - deposit
          - withdrawal
          - adjustment
          - rakeback
          - balance
          type: string
          x-spec-enum-id: dbb3a1df7b7bffa7
          minLength: 1
        description: |-
          * `deposit` - deposit
          * `withdrawal` - withdrawal
          * `adjustment` - adjustment
          * `rakeback` - rakeback
          * `balance` - balance
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: room
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last day.
      - name: updated_since
        in: query
        required: false
        description: Only what changed at or after this time.
        schema:
          type: string
          format: date-time
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - bankroll-entries
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedBankrollEntryList'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    post:
      operationId: bankroll_entries_create
      description: Record an entry. A bankroll appears with its first.
      tags:
      - bankroll-entries
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BankrollEntryRequest'
            examples:
              TheBalanceAtTheRoom:
                value:
                  room: GG
                  currency: USD
                  kind: balance
                  amount: '182.40'
                summary: The balance at the room
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BankrollEntry'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/bankroll-entries/{id}/:
    get:
      operationId: bankroll_entries_retrieve
      description: Deposits, withdrawals, adjustments, rakeback, and balances seen
        at the room.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this entry.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - bankroll-entries
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BankrollEntry'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    patch:
      operationId: bankroll_entries_partial_update
      description: Correct an entry. It holds from the same moment as before, unless
        its date changes.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this entry.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - bankroll-entries
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedBankrollEntryRequest'
            examples:
              TheBalanceAtTheRoom:
                value:
                  room: GG
                  currency: USD
                  kind: balance
                  amount: '182.40'
                summary: The balance at the room
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BankrollEntry'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
    delete:
      operationId: bankroll_entries_destroy
      description: Deposits, withdrawals, adjustments, rakeback, and balances seen
        at the room.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this entry.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - bankroll-entries
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/bankroll-entries/export/:
    get:
      operationId: bankroll_entries_export_retrieve
      description: Entries as CSV, for a spreadsheet in the user's language. `sessions/import/`
        reads it too.
      parameters:
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first day.
      - in: query
        name: kind
        schema:
          enum:
          - deposit
          - withdrawal
          - adjustment
          - rakeback
          - balance
          type: string
          x-spec-enum-id: dbb3a1df7b7bffa7
          minLength: 1
        description: |-
          * `deposit` - deposit
          * `withdrawal` - withdrawal
          * `adjustment` - adjustment
          * `rakeback` - rakeback
          * `balance` - balance
      - in: query
        name: room
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last day.
      tags:
      - bankroll-entries
      security:
      - token: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
                format: binary
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /api/v1/bankrolls/:
    get:
      operationId: bankrolls_list
      description: One balance for each room and currency, which pays for both cash
        and tournaments.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - bankrolls
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedBankrollList'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/bankrolls/{id}/:
    get:
      operationId: bankrolls_retrieve
      description: One balance for each room and currency, which pays for both cash
        and tournaments.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - bankrolls
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bankroll'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/bankrolls/{id}/fit/:
    get:
      operationId: bankrolls_fit_retrieve
      description: Does an entry fit the player's own reserve rule? Without a known
        balance, it asks for one.
      parameters:
      - in: query
        name: entry
        schema:
          type: string
          format: decimal
          example: '12.50'
        description: What the entry costs, with its fee.
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - bankrolls
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fit'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/bankrolls/{id}/history/:
    get:
      operationId: bankrolls_history_retrieve
      description: The balance at the end of each day on which it moved.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - bankrolls
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BalanceHistory'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/bankrolls/{id}/rule/:
    put:
      operationId: bankrolls_rule_update
      description: Set the reserve rule.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - bankrolls
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReserveRuleRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bankroll'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
    delete:
      operationId: bankrolls_rule_destroy
      description: Remove the reserve rule.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - bankrolls
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/bankrolls/merge/:
    post:
      operationId: bankrolls_merge_create
      description: Make two names one room, in every currency. The reply has the name
        that was kept.
      tags:
      - bankrolls
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoomMergeRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomMerge'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/batch/:
    post:
      operationId: batch_create
      description: Several writes in order, stored whole or not at all. A refusal
        is that of the write at its `index`.
      tags:
      - batch
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchReplies'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/cash/hands/:
    get:
      operationId: cash_hands_list
      description: The cash hands in which you were dealt in. `GET hands/{id}/` replays
        one.
      parameters:
      - in: query
        name: big_blind
        schema:
          type: string
          format: decimal
          example: '12.50'
        description: The stakes.
      - in: query
        name: cards
        schema:
          type: string
          minLength: 1
          maxLength: 2000
        description: A hand (`AhKh`), one card (`As`) or a range (`QQ+,AKs`).
      - in: query
        name: could
        schema:
          type: array
          items:
            enum:
            - vpip
            - pfr
            - limp
            - three_bet
            - squeeze
            - fold_to_three_bet
            - four_bet
            - steal
            - fold_to_steal
            - open_shove
            - open_then_fold
            - saw_flop
            - cbet_flop
            - fold_to_cbet_flop
            - cbet_turn
            - check_raise_flop
            - aggression
            - went_to_showdown
            - won_at_showdown
            - won_when_saw_flop
            type: string
            description: |-
              * `vpip` - vpip
              * `pfr` - pfr
              * `limp` - limp
              * `three_bet` - three_bet
              * `squeeze` - squeeze
              * `fold_to_three_bet` - fold_to_three_bet
              * `four_bet` - four_bet
              * `steal` - steal
              * `fold_to_steal` - fold_to_steal
              * `open_shove` - open_shove
              * `open_then_fold` - open_then_fold
              * `saw_flop` - saw_flop
              * `cbet_flop` - cbet_flop
              * `fold_to_cbet_flop` - fold_to_cbet_flop
              * `cbet_turn` - cbet_turn
              * `check_raise_flop` - check_raise_flop
              * `aggression` - aggression
              * `went_to_showdown` - went_to_showdown
              * `won_at_showdown` - won_at_showdown
              * `won_when_saw_flop` - won_when_saw_flop
            x-spec-enum-id: d2c912d918cf3762
        description: Each had its chance, taken or not.
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
        description: For the statement, by default the one most played.
      - in: query
        name: depth
        schema:
          type: array
          items:
            enum:
            - 0-10
            - 10-15
            - 15-25
            - 25-40
            - 40-75
            - 75-150
            - over-150
            type: string
            description: |-
              * `0-10` - 0-10
              * `10-15` - 10-15
              * `15-25` - 15-25
              * `25-40` - 25-40
              * `40-75` - 40-75
              * `75-150` - 75-150
              * `over-150` - over-150
            x-spec-enum-id: e692559dd07a937b
        description: The effective stack at the first decision, in big blinds. A band
          takes in its upper end.
      - in: query
        name: did
        schema:
          type: array
          items:
            enum:
            - vpip
            - pfr
            - limp
            - three_bet
            - squeeze
            - fold_to_three_bet
            - four_bet
            - steal
            - fold_to_steal
            - open_shove
            - open_then_fold
            - saw_flop
            - cbet_flop
            - fold_to_cbet_flop
            - cbet_turn
            - check_raise_flop
            - aggression
            - went_to_showdown
            - won_at_showdown
            - won_when_saw_flop
            type: string
            description: |-
              * `vpip` - vpip
              * `pfr` - pfr
              * `limp` - limp
              * `three_bet` - three_bet
              * `squeeze` - squeeze
              * `fold_to_three_bet` - fold_to_three_bet
              * `four_bet` - four_bet
              * `steal` - steal
              * `fold_to_steal` - fold_to_steal
              * `open_shove` - open_shove
              * `open_then_fold` - open_then_fold
              * `saw_flop` - saw_flop
              * `cbet_flop` - cbet_flop
              * `fold_to_cbet_flop` - fold_to_cbet_flop
              * `cbet_turn` - cbet_turn
              * `check_raise_flop` - check_raise_flop
              * `aggression` - aggression
              * `went_to_showdown` - went_to_showdown
              * `won_at_showdown` - won_at_showdown
              * `won_when_saw_flop` - won_when_saw_flop
            x-spec-enum-id: d2c912d918cf3762
        description: All of these statistics count the hand.
      - in: query
        name: did_not
        schema:
          type: array
          items:
            enum:
            - vpip
            - pfr
            - limp
            - three_bet
            - squeeze
            - fold_to_three_bet
            - four_bet
            - steal
            - fold_to_steal
            - open_shove
            - open_then_fold
            - saw_flop
            - cbet_flop
            - fold_to_cbet_flop
            - cbet_turn
            - check_raise_flop
            - aggression
            - went_to_showdown
            - won_at_showdown
            - won_when_saw_flop
            type: string
            description: |-
              * `vpip` - vpip
              * `pfr` - pfr
              * `limp` - limp
              * `three_bet` - three_bet
              * `squeeze` - squeeze
              * `fold_to_three_bet` - fold_to_three_bet
              * `four_bet` - four_bet
              * `steal` - steal
              * `fold_to_steal` - fold_to_steal
              * `open_shove` - open_shove
              * `open_then_fold` - open_then_fold
              * `saw_flop` - saw_flop
              * `cbet_flop` - cbet_flop
              * `fold_to_cbet_flop` - fold_to_cbet_flop
              * `cbet_turn` - cbet_turn
              * `check_raise_flop` - check_raise_flop
              * `aggression` - aggression
              * `went_to_showdown` - went_to_showdown
              * `won_at_showdown` - won_at_showdown
              * `won_when_saw_flop` - won_when_saw_flop
            x-spec-enum-id: d2c912d918cf3762
        description: Each had its chance, untaken.
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first day, in the user's time zone.
      - in: query
        name: game
        schema:
          enum:
          - holdem
          - omaha
          - short_deck
          - stud
          - draw
          - other
          type: string
          x-spec-enum-id: 559faf7b52e20904
          minLength: 1
        description: |-
          * `holdem` - holdem
          * `omaha` - omaha
          * `short_deck` - short_deck
          * `stud` - stud
          * `draw` - draw
          * `other` - other
      - in: query
        name: number
        schema:
          type: string
          minLength: 1
          maxLength: 24
      - in: query
        name: ordering
        schema:
          enum:
          - -played_at
          - played_at
          - -net_bb
          - net_bb
          - -net
          - net
          type: string
          x-spec-enum-id: f7387fe762e21748
          minLength: 1
        description: |-
          * `-played_at` - -played_at
          * `played_at` - played_at
          * `-net_bb` - -net_bb
          * `net_bb` - net_bb
          * `-net` - -net
          * `net` - net
      - in: query
        name: page
        schema:
          type: integer
      - in: query
        name: page_size
        schema:
          type: integer
        description: Up to 500.
      - in: query
        name: position
        schema:
          type: array
          items:
            enum:
            - UTG
            - UTG+1
            - UTG+2
            - UTG+3
            - LJ
            - HJ
            - CO
            - BTN
            - SB
            - BB
            type: string
            description: |-
              * `UTG` - UTG
              * `UTG+1` - UTG+1
              * `UTG+2` - UTG+2
              * `UTG+3` - UTG+3
              * `LJ` - LJ
              * `HJ` - HJ
              * `CO` - CO
              * `BTN` - BTN
              * `SB` - SB
              * `BB` - BB
            x-spec-enum-id: f5a62969bcc204a7
      - in: query
        name: room
        schema:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          x-spec-enum-id: d450e7fc5cf66485
          minLength: 1
        description: |-
          * `pokerstars.com` - pokerstars.com
          * `pokerstars.es` - pokerstars.es
          * `pokerstars.it` - pokerstars.it
          * `betfair` - betfair
          * `ggpoker` - ggpoker
          * `coinpoker` - coinpoker
          * `winamax` - winamax
          * `888poker` - 888poker
          * `ipoker` - ipoker
          * `wpn` - wpn
          * `partypoker` - partypoker
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: A sitting's `started_at`.
      - in: query
        name: situation
        schema:
          type: array
          items:
            enum:
            - open
            - facing_limp
            - facing_open
            - three_bet
            - all_in
            - no_decision
            type: string
            description: |-
              * `open` - open
              * `facing_limp` - facing_limp
              * `facing_open` - facing_open
              * `three_bet` - three_bet
              * `all_in` - all_in
              * `no_decision` - no_decision
            x-spec-enum-id: 36245006ee3e9751
      - in: query
        name: table_size
        schema:
          type: integer
          maximum: 10
          minimum: 2
      - in: query
        name: tag
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: One of the hand's own, whatever its case and accents.
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last day, in the user's time zone.
      - in: query
        name: until
        schema:
          type: string
          format: date-time
        description: A sitting's `ended_at`.
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - cash
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CashHandPage'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/cash/hands/delete/:
    post:
      operationId: cash_hands_delete_create
      description: Delete a sitting or a span of days. The same files can be imported
        again.
      tags:
      - cash
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CashDeletionRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CashDeleted'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/cash/hands/export/:
    get:
      operationId: cash_hands_export_retrieve
      description: All the pages of `cash/hands/` as CSV.
      parameters:
      - in: query
        name: big_blind
        schema:
          type: string
          format: decimal
          example: '12.50'
        description: The stakes.
      - in: query
        name: cards
        schema:
          type: string
          minLength: 1
          maxLength: 2000
        description: A hand (`AhKh`), one card (`As`) or a range (`QQ+,AKs`).
      - in: query
        name: could
        schema:
          type: array
          items:
            enum:
            - vpip
            - pfr
            - limp
            - three_bet
            - squeeze
            - fold_to_three_bet
            - four_bet
            - steal
            - fold_to_steal
            - open_shove
            - open_then_fold
            - saw_flop
            - cbet_flop
            - fold_to_cbet_flop
            - cbet_turn
            - check_raise_flop
            - aggression
            - went_to_showdown
            - won_at_showdown
            - won_when_saw_flop
            type: string
            description: |-
              * `vpip` - vpip
              * `pfr` - pfr
              * `limp` - limp
              * `three_bet` - three_bet
              * `squeeze` - squeeze
              * `fold_to_three_bet` - fold_to_three_bet
              * `four_bet` - four_bet
              * `steal` - steal
              * `fold_to_steal` - fold_to_steal
              * `open_shove` - open_shove
              * `open_then_fold` - open_then_fold
              * `saw_flop` - saw_flop
              * `cbet_flop` - cbet_flop
              * `fold_to_cbet_flop` - fold_to_cbet_flop
              * `cbet_turn` - cbet_turn
              * `check_raise_flop` - check_raise_flop
              * `aggression` - aggression
              * `went_to_showdown` - went_to_showdown
              * `won_at_showdown` - won_at_showdown
              * `won_when_saw_flop` - won_when_saw_flop
            x-spec-enum-id: d2c912d918cf3762
        description: Each had its chance, taken or not.
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
        description: For the statement, by default the one most played.
      - in: query
        name: depth
        schema:
          type: array
          items:
            enum:
            - 0-10
            - 10-15
            - 15-25
            - 25-40
            - 40-75
            - 75-150
            - over-150
            type: string
            description: |-
              * `0-10` - 0-10
              * `10-15` - 10-15
              * `15-25` - 15-25
              * `25-40` - 25-40
              * `40-75` - 40-75
              * `75-150` - 75-150
              * `over-150` - over-150
            x-spec-enum-id: e692559dd07a937b
        description: The effective stack at the first decision, in big blinds. A band
          takes in its upper end.
      - in: query
        name: did
        schema:
          type: array
          items:
            enum:
            - vpip
            - pfr
            - limp
            - three_bet
            - squeeze
            - fold_to_three_bet
            - four_bet
            - steal
            - fold_to_steal
            - open_shove
            - open_then_fold
            - saw_flop
            - cbet_flop
            - fold_to_cbet_flop
            - cbet_turn
            - check_raise_flop
            - aggression
            - went_to_showdown
            - won_at_showdown
            - won_when_saw_flop
            type: string
            description: |-
              * `vpip` - vpip
              * `pfr` - pfr
              * `limp` - limp
              * `three_bet` - three_bet
              * `squeeze` - squeeze
              * `fold_to_three_bet` - fold_to_three_bet
              * `four_bet` - four_bet
              * `steal` - steal
              * `fold_to_steal` - fold_to_steal
              * `open_shove` - open_shove
              * `open_then_fold` - open_then_fold
              * `saw_flop` - saw_flop
              * `cbet_flop` - cbet_flop
              * `fold_to_cbet_flop` - fold_to_cbet_flop
              * `cbet_turn` - cbet_turn
              * `check_raise_flop` - check_raise_flop
              * `aggression` - aggression
              * `went_to_showdown` - went_to_showdown
              * `won_at_showdown` - won_at_showdown
              * `won_when_saw_flop` - won_when_saw_flop
            x-spec-enum-id: d2c912d918cf3762
        description: All of these statistics count the hand.
      - in: query
        name: did_not
        schema:
          type: array
          items:
            enum:
            - vpip
            - pfr
            - limp
            - three_bet
            - squeeze
            - fold_to_three_bet
            - four_bet
            - steal
            - fold_to_steal
            - open_shove
            - open_then_fold
            - saw_flop
            - cbet_flop
            - fold_to_cbet_flop
            - cbet_turn
            - check_raise_flop
            - aggression
            - went_to_showdown
            - won_at_showdown
            - won_when_saw_flop
            type: string
            description: |-
              * `vpip` - vpip
              * `pfr` - pfr
              * `limp` - limp
              * `three_bet` - three_bet
              * `squeeze` - squeeze
              * `fold_to_three_bet` - fold_to_three_bet
              * `four_bet` - four_bet
              * `steal` - steal
              * `fold_to_steal` - fold_to_steal
              * `open_shove` - open_shove
              * `open_then_fold` - open_then_fold
              * `saw_flop` - saw_flop
              * `cbet_flop` - cbet_flop
              * `fold_to_cbet_flop` - fold_to_cbet_flop
              * `cbet_turn` - cbet_turn
              * `check_raise_flop` - check_raise_flop
              * `aggression` - aggression
              * `went_to_showdown` - went_to_showdown
              * `won_at_showdown` - won_at_showdown
              * `won_when_saw_flop` - won_when_saw_flop
            x-spec-enum-id: d2c912d918cf3762
        description: Each had its chance, untaken.
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first day, in the user's time zone.
      - in: query
        name: game
        schema:
          enum:
          - holdem
          - omaha
          - short_deck
          - stud
          - draw
          - other
          type: string
          x-spec-enum-id: 559faf7b52e20904
          minLength: 1
        description: |-
          * `holdem` - holdem
          * `omaha` - omaha
          * `short_deck` - short_deck
          * `stud` - stud
          * `draw` - draw
          * `other` - other
      - in: query
        name: number
        schema:
          type: string
          minLength: 1
          maxLength: 24
      - in: query
        name: ordering
        schema:
          enum:
          - -played_at
          - played_at
          - -net_bb
          - net_bb
          - -net
          - net
          type: string
          x-spec-enum-id: f7387fe762e21748
          minLength: 1
        description: |-
          * `-played_at` - -played_at
          * `played_at` - played_at
          * `-net_bb` - -net_bb
          * `net_bb` - net_bb
          * `-net` - -net
          * `net` - net
      - in: query
        name: position
        schema:
          type: array
          items:
            enum:
            - UTG
            - UTG+1
            - UTG+2
            - UTG+3
            - LJ
            - HJ
            - CO
            - BTN
            - SB
            - BB
            type: string
            description: |-
              * `UTG` - UTG
              * `UTG+1` - UTG+1
              * `UTG+2` - UTG+2
              * `UTG+3` - UTG+3
              * `LJ` - LJ
              * `HJ` - HJ
              * `CO` - CO
              * `BTN` - BTN
              * `SB` - SB
              * `BB` - BB
            x-spec-enum-id: f5a62969bcc204a7
      - in: query
        name: room
        schema:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          x-spec-enum-id: d450e7fc5cf66485
          minLength: 1
        description: |-
          * `pokerstars.com` - pokerstars.com
          * `pokerstars.es` - pokerstars.es
          * `pokerstars.it` - pokerstars.it
          * `betfair` - betfair
          * `ggpoker` - ggpoker
          * `coinpoker` - coinpoker
          * `winamax` - winamax
          * `888poker` - 888poker
          * `ipoker` - ipoker
          * `wpn` - wpn
          * `partypoker` - partypoker
      - in: query
        name: since
        schema:
          type: string
          format: date-time
        description: A sitting's `started_at`.
      - in: query
        name: situation
        schema:
          type: array
          items:
            enum:
            - open
            - facing_limp
            - facing_open
            - three_bet
            - all_in
            - no_decision
            type: string
            description: |-
              * `open` - open
              * `facing_limp` - facing_limp
              * `facing_open` - facing_open
              * `three_bet` - three_bet
              * `all_in` - all_in
              * `no_decision` - no_decision
            x-spec-enum-id: 36245006ee3e9751
      - in: query
        name: table_size
        schema:
          type: integer
          maximum: 10
          minimum: 2
      - in: query
        name: tag
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: One of the hand's own, whatever its case and accents.
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last day, in the user's time zone.
      - in: query
        name: until
        schema:
          type: string
          format: date-time
        description: A sitting's `ended_at`.
      tags:
      - cash
      security:
      - token: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
                format: binary
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /api/v1/cash/statement/:
    get:
      operationId: cash_statement_retrieve
      description: What imported cash hands won and lost, one currency at a time.
      parameters:
      - in: query
        name: big_blind
        schema:
          type: string
          format: decimal
          example: '12.50'
        description: The stakes.
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
        description: For the statement, by default the one most played.
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first day, in the user's time zone.
      - in: query
        name: game
        schema:
          enum:
          - holdem
          - omaha
          - short_deck
          - stud
          - draw
          - other
          type: string
          x-spec-enum-id: 559faf7b52e20904
          minLength: 1
        description: |-
          * `holdem` - holdem
          * `omaha` - omaha
          * `short_deck` - short_deck
          * `stud` - stud
          * `draw` - draw
          * `other` - other
      - in: query
        name: room
        schema:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          x-spec-enum-id: d450e7fc5cf66485
          minLength: 1
        description: |-
          * `pokerstars.com` - pokerstars.com
          * `pokerstars.es` - pokerstars.es
          * `pokerstars.it` - pokerstars.it
          * `betfair` - betfair
          * `ggpoker` - ggpoker
          * `coinpoker` - coinpoker
          * `winamax` - winamax
          * `888poker` - 888poker
          * `ipoker` - ipoker
          * `wpn` - wpn
          * `partypoker` - partypoker
      - in: query
        name: table_size
        schema:
          type: integer
          maximum: 10
          minimum: 2
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last day, in the user's time zone.
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - cash
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CashStatement'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/changes/:
    get:
      operationId: changes_retrieve
      description: What was written or deleted since a cursor. One that is too old
        gets 410 `cursor_expired`.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          default: ''
          maxLength: 60
        description: Empty for everything.
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 200
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - changes
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Changes'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
        '410':
          $ref: '#/components/responses/Problem410'
  /api/v1/closings/:
    get:
      operationId: closings_list
      description: Each use of `tournaments/close-pending/`. Deleting one makes its
        tournaments pending again.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - name: updated_since
        in: query
        required: false
        description: Only what changed at or after this time.
        schema:
          type: string
          format: date-time
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - closings
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedBulkClosingList'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/closings/{id}/:
    get:
      operationId: closings_retrieve
      description: Each use of `tournaments/close-pending/`. Deleting one makes its
        tournaments pending again.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this bulk closing.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - closings
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkClosing'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    delete:
      operationId: closings_destroy
      description: Each use of `tournaments/close-pending/`. Deleting one makes its
        tournaments pending again.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this bulk closing.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - closings
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/co-host/{token}/:
    get:
      operationId: co_host_retrieve
      description: The night that a co-host's link opens, until it is closed.
      parameters:
      - in: path
        name: token
        schema:
          type: string
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - co-host
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptBoard'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/co-host/{token}/deal/:
    post:
      operationId: co_host_deal_create
      description: What a deal would pay, by ICM and by chips.
      parameters:
      - in: path
        name: token
        schema:
          type: string
        required: true
      tags:
      - co-host
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DealQuestionRequest'
        required: true
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DealAnswer'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /api/v1/co-host/{token}/events/:
    post:
      operationId: co_host_events_create
      description: Write a line in the log, as the host does.
      parameters:
      - in: path
        name: token
        schema:
          type: string
        required: true
      tags:
      - co-host
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEventRequest'
        required: true
      security:
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Logged'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Logged'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /api/v1/co-host/{token}/events/{event_id}/strike/:
    post:
      operationId: co_host_events_strike_create
      description: Strike out a wrong line.
      parameters:
      - in: path
        name: event_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: token
        schema:
          type: string
        required: true
      tags:
      - co-host
      security:
      - {}
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /api/v1/drill/:
    get:
      operationId: drill_retrieve
      description: The next of your mistaken spots that is due. It stays the same
        until it is answered. Needs Max.
      tags:
      - drill
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Drill'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
      parameters:
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
    post:
      operationId: drill_create
      description: Answer it. Any play that is no mistake is right.
      tags:
      - drill
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DrillAnswerRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DrillResult'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/equity/:
    post:
      operationId: equity_create
      description: Each player's share of the pot in Hold'em or Omaha. Too large a
        question is refused as `too_large`.
      tags:
      - equity
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuestionRequest'
            examples:
              TwoHands:
                value:
                  hands:
                  - AhKh
                  - QsQd
                summary: Two hands
              ADrawAgainstARange:
                value:
                  hands:
                  - 9h8h
                  - QQ+,AKs
                  board: 7h6h2c
                  next_cards: true
                summary: A draw against a range
              FiveRandomOpponents:
                value:
                  hands:
                  - AsAd
                  - ''
                  - ''
                  - ''
                  - ''
                  - ''
                  samples: 500000
                  seed: 7
                summary: Five random opponents
              Omaha:
                value:
                  game: omaha
                  hands:
                  - AsAhKsKh
                  - JdTd9c8c
                  - QcQd
        required: true
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Equity'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /api/v1/equity/icm/:
    post:
      operationId: equity_icm_create
      description: What each stack is worth in prizes, by the Independent Chip Model
        (Malmuth-Harville).
      tags:
      - equity
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/IcmCalculatorRequest'
            examples:
              Question:
                value:
                  stacks:
                  - 7000
                  - 3000
                  payouts:
                  - 65
                  - 35
        required: true
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IcmCalculator'
              examples:
                Answer:
                  value:
                    equity:
                    - 56
                    - 44
                    warnings: []
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /api/v1/equity/jobs/:
    post:
      operationId: equity_jobs_create
      description: The same question with higher limits. The job's `result` is the
        running estimate, then the answer.
      tags:
      - equity
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuestionRequest'
            examples:
              ToAHundredthOfAPoint:
                value:
                  hands:
                  - JJ+,AK
                  - 22+,ATs+
                  - ''
                  target_margin: 0.0001
                summary: To a hundredth of a point
              TwoWideRanges,Exactly:
                value:
                  hands:
                  - 22+,A2+,K9+
                  - ''
                  method: exact
                summary: Two wide ranges, exactly
        required: true
      security:
      - token: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/equity/odds/:
    post:
      operationId: equity_odds_create
      description: A probability as odds against, or the other way round.
      tags:
      - equity
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OddsRequest'
            examples:
              Question:
                value:
                  probability: 0.2
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
              examples:
                Answer:
                  value:
                    probability: 0.2
                    odds: 4
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /api/v1/equity/outs/:
    post:
      operationId: equity_outs_create
      description: The exact chance of hitting an out, beside the rule of 2 and 4.
      tags:
      - equity
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OutsRequest'
            examples:
              Question:
                value:
                  outs: 9
                  street: flop
        required: true
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outs'
              examples:
                Answer:
                  value:
                    next_card: 0.1915
                    by_river: 0.3497
                    rule_of_2: 0.18
                    rule_of_4: 0.36
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /api/v1/equity/pot-odds/:
    post:
      operationId: equity_pot_odds_create
      description: The price of a call, heads-up and with no more betting.
      tags:
      - equity
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PotOddsRequest'
            examples:
              Question:
                value:
                  pot: 100
                  bet: 50
                  equity: 0.3
        required: true
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PotOdds'
              examples:
                Answer:
                  value:
                    break_even: 0.25
                    odds: 3
                    final_pot: 200
                    ev: 10
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /api/v1/equity/preflop/:
    post:
      operationId: equity_preflop_create
      description: |-
        Solve the next decision of a pre-flop game with limps, raises, calls and all-ins.

        The job's `result` names the `seat` to act, the `pot`, the `range` with which that seat gets here, and its
        `actions`. Each has its `action`, the bet that it makes (`to`), its `share`, and for each of the 169
        classes its probability (`hands`) and `ev`, in the units of push/fold. `mistakes` lists the classes with
        which it loses more than the model can vouch for, however the hand would be played.
      tags:
      - equity
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PreflopLineRequest'
            examples:
              TheBigBlind,FacingARaiseFromTheButton:
                value:
                  stacks:
                  - 20
                  - 35
                  - 18
                  ante: 0.125
                  line:
                  - raise:2
                  - fold
                summary: The big blind, facing a raise from the button
        required: true
      security:
      - token: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/equity/push-fold/:
    post:
      operationId: equity_push_fold_create
      description: |-
        Solve a table where everyone goes all-in or folds, with up to three players all-in.

        The job's `result` has `decisions`. Each names its `seat` (from 0, in order of action) and the seats
        already `all_in`, and gives the `share` of the 1,326 combinations that go all-in, `hands` (that
        probability for each of the 169 classes), `ev` (each class's, if it goes all-in), `fold_ev`,
        `effective_stack` and `reach` (how often the decision comes up).

        An EV is the change from before posting: in big blinds when `model` is `chips`, in prize money when
        it is `icm`. Divide it by `big_blind_value` for big blinds. `best_response_gain` is how far from
        equilibrium the solver stopped, in big blinds a hand. Heed the `warnings`.
      tags:
      - equity
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PushFoldTableRequest'
            examples:
              Heads-up,ForChips:
                value:
                  stacks:
                  - 10
                  - 10
                  ante: 0
                summary: Heads-up, for chips
              OnTheBubble,UnderICM:
                value:
                  stacks:
                  - 12
                  - 30
                  - 5.5
                  - 9
                  big_blind_ante: 1
                  payouts:
                  - 500
                  - 300
                  - 200
                summary: On the bubble, under ICM
        required: true
      security:
      - token: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/exchange-rates/:
    get:
      operationId: exchange_rates_list
      description: The user's own rates, which serve only the overview and the year's
        report.
      parameters:
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
        description: On either side of the rate.
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - name: updated_since
        in: query
        required: false
        description: Only what changed at or after this time.
        schema:
          type: string
          format: date-time
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - exchange-rates
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedExchangeRateList'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    post:
      operationId: exchange_rates_create
      description: Add a rate. It serves in both directions. A second one for a pair's
        day is 409 `rate_exists`.
      tags:
      - exchange-rates
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewExchangeRateRequest'
            examples:
              ADollarInReais:
                value:
                  from: USD
                  to: BRL
                  rate: '5.20'
                  date: '2026-03-01'
                summary: A dollar in reais
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExchangeRate'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/exchange-rates/{id}/:
    get:
      operationId: exchange_rates_retrieve
      description: The user's own rates, which serve only the overview and the year's
        report.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this exchange rate.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - exchange-rates
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExchangeRate'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    patch:
      operationId: exchange_rates_partial_update
      description: Correct a rate.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this exchange rate.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - exchange-rates
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedExchangeRateRequest'
            examples:
              ADollarInReais:
                value:
                  from: USD
                  to: BRL
                  rate: '5.20'
                  date: '2026-03-01'
                summary: A dollar in reais
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExchangeRate'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
    delete:
      operationId: exchange_rates_destroy
      description: The user's own rates, which serve only the overview and the year's
        report.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this exchange rate.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - exchange-rates
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/exchange-rates/delete-pair/:
    post:
      operationId: exchange_rates_delete_pair_create
      description: Delete every rate from one currency to another.
      tags:
      - exchange-rates
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CurrencyPairRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeletedRates'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/exchange-rates/import/:
    post:
      operationId: exchange_rates_import_create
      description: Import a central bank's table or a spreadsheet's, whole or not
        at all.
      tags:
      - exchange-rates
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/RateImportRequest'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedRates'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/games/:
    get:
      operationId: games_list
      description: Saved game nights, the latest first. Each takes one place in the
        quota of sessions.
      parameters:
      - in: query
        name: currency
        schema:
          type: string
      - in: query
        name: group
        schema:
          type: string
          format: uuid
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: played_on_after
        schema:
          type: string
          format: date
      - in: query
        name: played_on_before
        schema:
          type: string
          format: date
      - name: updated_since
        in: query
        required: false
        description: Only what changed at or after this time.
        schema:
          type: string
          format: date-time
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedGameList'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    post:
      operationId: games_create
      description: Save a night, and get its share link.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGameRequest'
            examples:
              TypedRows:
                value:
                  currency: BRL
                  players:
                  - name: Ana
                    buy_in: '50'
                    cash_out: '95'
                  - name: Bia
                    buy_in: '50'
                    cash_out: '20'
                  - name: Caio
                    buy_in: '100'
                    cash_out: '85'
                summary: Typed rows
              ALedgerInCents:
                value:
                  currency: BRL
                  chip_value: '0.01'
                  ledger: |-
                    player_nickname,buy_in,net
                    Ana,5000,3000
                    Bia,5000,-3000
                summary: A ledger in cents
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/NewGameRequest'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/games/{id}/:
    get:
      operationId: games_retrieve
      description: Saved game nights, the latest first. Each takes one place in the
        quota of sessions.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this game.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    patch:
      operationId: games_partial_update
      description: Correct a night. Recorded payments stay, and the unpaid transfers
        cover what is left.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this game.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedGameCorrectionRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedGameCorrectionRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
    delete:
      operationId: games_destroy
      description: Delete a night. Ask first when it `has_unpaid_debts`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this game.
        required: true
      - in: query
        name: keep_debts
        schema:
          type: boolean
          default: false
        description: Leave its debts in its tab. They stay anyway once the tab has
          a payment, or nothing left to pay.
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - games
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/games/{id}/players/{player_id}/:
    patch:
      operationId: games_players_partial_update
      description: Say how to pay one of `players` or `non_players` for this night,
        in place of their member's details.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this game.
        required: true
      - in: path
        name: player_id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPaymentDetailsRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/games/{id}/session/:
    get:
      operationId: games_session_retrieve
      description: The host's own session for this night.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    put:
      operationId: games_session_update
      description: Say which player you were. Their result becomes a session, which
        follows corrections.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HostPlayerRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
    delete:
      operationId: games_session_destroy
      description: Take the night out of your sessions.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - games
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/games/{id}/share/:
    post:
      operationId: games_share_create
      description: Make a new share link. The old one stops working.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this game.
        required: true
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
    delete:
      operationId: games_share_destroy
      description: End the share link.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this game.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - games
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/games/{id}/transfers/{transfer_id}/:
    patch:
      operationId: games_transfers_partial_update
      description: Mark a transfer as paid, whole or in part, or as unpaid. Sending
        it again records nothing more.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this game.
        required: true
      - in: path
        name: transfer_id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPaidRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedPaidRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/games/{id}/transfers/{transfer_id}/claim/confirm/:
    post:
      operationId: games_transfers_claim_confirm_create
      description: Record as paid what a guest says they paid.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this game.
        required: true
      - in: path
        name: transfer_id
        schema:
          type: string
          format: uuid
        required: true
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClaimConfirmationRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ClaimConfirmationRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/games/{id}/transfers/{transfer_id}/claim/reject/:
    post:
      operationId: games_transfers_claim_reject_create
      description: Say that what a guest claims to have paid has not arrived.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this game.
        required: true
      - in: path
        name: transfer_id
        schema:
          type: string
          format: uuid
        required: true
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/groups/:
    get:
      operationId: groups_list
      description: People who play together. Deleting a group keeps its nights.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - name: updated_since
        in: query
        required: false
        description: Only what changed at or after this time.
        schema:
          type: string
          format: date-time
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - groups
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedGroupList'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    post:
      operationId: groups_create
      description: Start a group. The players of each night saved in it become its
        members.
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GroupRequest'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Group'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/groups/{group_id}/chip-set/:
    get:
      operationId: groups_chip_set_retrieve
      description: The chips by whose colours a group's stacks are counted.
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - groups
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChipSet'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    put:
      operationId: groups_chip_set_update
      description: Replace them. An empty list leaves the group without a set.
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChipSetRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChipSet'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/groups/{group_id}/members/:
    get:
      operationId: groups_members_list
      description: A group's players, with their aliases and payment details.
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
          format: uuid
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - name: updated_since
        in: query
        required: false
        description: Only what changed at or after this time.
        schema:
          type: string
          format: date-time
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - groups
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMemberList'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    post:
      operationId: groups_members_create
      description: A group's players, with their aliases and payment details.
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
          format: uuid
        required: true
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMemberRequest'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/groups/{group_id}/members/{id}/:
    get:
      operationId: groups_members_retrieve
      description: A group's players, with their aliases and payment details.
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this member.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - groups
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    patch:
      operationId: groups_members_partial_update
      description: The group's nights follow a change of name or aliases. A former
        name becomes an alias.
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this member.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedMemberRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
    delete:
      operationId: groups_members_destroy
      description: A group's players, with their aliases and payment details.
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this member.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - groups
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/groups/{group_id}/members/{id}/merge/:
    post:
      operationId: groups_members_merge_create
      description: 'Two members are one person: the other''s names become this one''s
        aliases.'
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this member.
        required: true
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberMergeOrDryRunRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MergedMember'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/groups/{group_id}/members/{id}/merge/jobs/:
    post:
      operationId: groups_members_merge_jobs_create
      description: '`merge/` for members of many nights. The job''s result is that
        route''s reply.'
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this member.
        required: true
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberMergeRequest'
        required: true
      security:
      - token: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/groups/{id}/:
    get:
      operationId: groups_retrieve
      description: People who play together. Deleting a group keeps its nights.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this group.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - groups
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Group'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    patch:
      operationId: groups_partial_update
      description: Rename a group.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this group.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedGroupRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Group'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
    delete:
      operationId: groups_destroy
      description: People who play together. Deleting a group keeps its nights.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this group.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - groups
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/groups/{id}/standings/:
    get:
      operationId: groups_standings_retrieve
      description: Each member's results, in total and night by night, in one currency.
      parameters:
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
        description: By default, that of most nights.
      - in: query
        name: from
        schema:
          type: string
          format: date
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this group.
        required: true
      - in: query
        name: to
        schema:
          type: string
          format: date
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - groups
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/hands/:
    get:
      operationId: hands_list
      description: The hands that you were dealt, across tournaments and the latest
        first.
      parameters:
      - in: query
        name: buy_in_max
        schema:
          type: string
          format: decimal
          example: '12.50'
      - in: query
        name: buy_in_min
        schema:
          type: string
          format: decimal
          example: '12.50'
      - in: query
        name: cards
        schema:
          type: string
          minLength: 1
          maxLength: 2000
        description: A hand (`AhKh`), one card (`As`) or a range (`QQ+,AKs`).
      - in: query
        name: could
        schema:
          type: array
          items:
            enum:
            - vpip
            - pfr
            - limp
            - three_bet
            - squeeze
            - fold_to_three_bet
            - four_bet
            - steal
            - fold_to_steal
            - open_shove
            - open_then_fold
            - saw_flop
            - cbet_flop
            - fold_to_cbet_flop
            - cbet_turn
            - check_raise_flop
            - aggression
            - went_to_showdown
            - won_at_showdown
            - won_when_saw_flop
            type: string
            description: |-
              * `vpip` - vpip
              * `pfr` - pfr
              * `limp` - limp
              * `three_bet` - three_bet
              * `squeeze` - squeeze
              * `fold_to_three_bet` - fold_to_three_bet
              * `four_bet` - four_bet
              * `steal` - steal
              * `fold_to_steal` - fold_to_steal
              * `open_shove` - open_shove
              * `open_then_fold` - open_then_fold
              * `saw_flop` - saw_flop
              * `cbet_flop` - cbet_flop
              * `fold_to_cbet_flop` - fold_to_cbet_flop
              * `cbet_turn` - cbet_turn
              * `check_raise_flop` - check_raise_flop
              * `aggression` - aggression
              * `went_to_showdown` - went_to_showdown
              * `won_at_showdown` - won_at_showdown
              * `won_when_saw_flop` - won_when_saw_flop
            x-spec-enum-id: d2c912d918cf3762
        description: Each had its chance, taken or not.
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
      - in: query
        name: depth
        schema:
          type: array
          items:
            enum:
            - 0-10
            - 10-15
            - 15-25
            - 25-40
            - 40-75
            - 75-150
            - over-150
            type: string
            description: |-
              * `0-10` - 0-10
              * `10-15` - 10-15
              * `15-25` - 15-25
              * `25-40` - 25-40
              * `40-75` - 40-75
              * `75-150` - 75-150
              * `over-150` - over-150
            x-spec-enum-id: e692559dd07a937b
        description: The effective stack at the first decision, in big blinds. A band
          takes in its upper end.
      - in: query
        name: did
        schema:
          type: array
          items:
            enum:
            - vpip
            - pfr
            - limp
            - three_bet
            - squeeze
            - fold_to_three_bet
            - four_bet
            - steal
            - fold_to_steal
            - open_shove
            - open_then_fold
            - saw_flop
            - cbet_flop
            - fold_to_cbet_flop
            - cbet_turn
            - check_raise_flop
            - aggression
            - went_to_showdown
            - won_at_showdown
            - won_when_saw_flop
            type: string
            description: |-
              * `vpip` - vpip
              * `pfr` - pfr
              * `limp` - limp
              * `three_bet` - three_bet
              * `squeeze` - squeeze
              * `fold_to_three_bet` - fold_to_three_bet
              * `four_bet` - four_bet
              * `steal` - steal
              * `fold_to_steal` - fold_to_steal
              * `open_shove` - open_shove
              * `open_then_fold` - open_then_fold
              * `saw_flop` - saw_flop
              * `cbet_flop` - cbet_flop
              * `fold_to_cbet_flop` - fold_to_cbet_flop
              * `cbet_turn` - cbet_turn
              * `check_raise_flop` - check_raise_flop
              * `aggression` - aggression
              * `went_to_showdown` - went_to_showdown
              * `won_at_showdown` - won_at_showdown
              * `won_when_saw_flop` - won_when_saw_flop
            x-spec-enum-id: d2c912d918cf3762
        description: All of these statistics count the hand.
      - in: query
        name: did_not
        schema:
          type: array
          items:
            enum:
            - vpip
            - pfr
            - limp
            - three_bet
            - squeeze
            - fold_to_three_bet
            - four_bet
            - steal
            - fold_to_steal
            - open_shove
            - open_then_fold
            - saw_flop
            - cbet_flop
            - fold_to_cbet_flop
            - cbet_turn
            - check_raise_flop
            - aggression
            - went_to_showdown
            - won_at_showdown
            - won_when_saw_flop
            type: string
            description: |-
              * `vpip` - vpip
              * `pfr` - pfr
              * `limp` - limp
              * `three_bet` - three_bet
              * `squeeze` - squeeze
              * `fold_to_three_bet` - fold_to_three_bet
              * `four_bet` - four_bet
              * `steal` - steal
              * `fold_to_steal` - fold_to_steal
              * `open_shove` - open_shove
              * `open_then_fold` - open_then_fold
              * `saw_flop` - saw_flop
              * `cbet_flop` - cbet_flop
              * `fold_to_cbet_flop` - fold_to_cbet_flop
              * `cbet_turn` - cbet_turn
              * `check_raise_flop` - check_raise_flop
              * `aggression` - aggression
              * `went_to_showdown` - went_to_showdown
              * `won_at_showdown` - won_at_showdown
              * `won_when_saw_flop` - won_when_saw_flop
            x-spec-enum-id: d2c912d918cf3762
        description: Each had its chance, untaken.
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first day, in the user's time zone. A tournament belongs
          to the day on which it ended.
      - in: query
        name: game
        schema:
          enum:
          - holdem
          - omaha
          - short_deck
          - stud
          - draw
          - other
          type: string
          x-spec-enum-id: 559faf7b52e20904
          minLength: 1
        description: |-
          * `holdem` - holdem
          * `omaha` - omaha
          * `short_deck` - short_deck
          * `stud` - stud
          * `draw` - draw
          * `other` - other
      - in: query
        name: max_effective_bb
        schema:
          type: number
          format: double
          maximum: 1000000000
          minimum: 0
      - in: query
        name: max_stack_bb
        schema:
          type: number
          format: double
          maximum: 1000000000
          minimum: 0
      - in: query
        name: min_effective_bb
        schema:
          type: number
          format: double
          maximum: 1000000000
          minimum: 0
      - in: query
        name: min_stack_bb
        schema:
          type: number
          format: double
          maximum: 1000000000
          minimum: 0
      - in: query
        name: ordering
        schema:
          enum:
          - -played_at
          - played_at
          - -net_bb
          - net_bb
          type: string
          x-spec-enum-id: f51b5286cc7bbeac
          minLength: 1
        description: |-
          The default is `-played_at`.

          * `-played_at` - -played_at
          * `played_at` - played_at
          * `-net_bb` - -net_bb
          * `net_bb` - net_bb
      - in: query
        name: page
        schema:
          type: integer
      - in: query
        name: page_size
        schema:
          type: integer
        description: Up to 500.
      - in: query
        name: position
        schema:
          type: array
          items:
            enum:
            - UTG
            - UTG+1
            - UTG+2
            - UTG+3
            - LJ
            - HJ
            - CO
            - BTN
            - SB
            - BB
            type: string
            description: |-
              * `UTG` - UTG
              * `UTG+1` - UTG+1
              * `UTG+2` - UTG+2
              * `UTG+3` - UTG+3
              * `LJ` - LJ
              * `HJ` - HJ
              * `CO` - CO
              * `BTN` - BTN
              * `SB` - SB
              * `BB` - BB
            x-spec-enum-id: f5a62969bcc204a7
      - in: query
        name: room
        schema:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          x-spec-enum-id: d450e7fc5cf66485
          minLength: 1
        description: |-
          * `pokerstars.com` - pokerstars.com
          * `pokerstars.es` - pokerstars.es
          * `pokerstars.it` - pokerstars.it
          * `betfair` - betfair
          * `ggpoker` - ggpoker
          * `coinpoker` - coinpoker
          * `winamax` - winamax
          * `888poker` - 888poker
          * `ipoker` - ipoker
          * `wpn` - wpn
          * `partypoker` - partypoker
      - in: query
        name: situation
        schema:
          type: array
          items:
            enum:
            - open
            - facing_limp
            - facing_open
            - three_bet
            - all_in
            - no_decision
            type: string
            description: |-
              * `open` - open
              * `facing_limp` - facing_limp
              * `facing_open` - facing_open
              * `three_bet` - three_bet
              * `all_in` - all_in
              * `no_decision` - no_decision
            x-spec-enum-id: 36245006ee3e9751
      - in: query
        name: table_size
        schema:
          type: integer
          maximum: 10
          minimum: 2
      - in: query
        name: tag
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: One of the hand's own, whatever its case and accents.
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last day, in the user's time zone. A tournament belongs to
          the day on which it ended.
      - in: query
        name: tournament
        schema:
          type: string
          format: uuid
      - in: query
        name: tournament_format
        schema:
          enum:
          - mtt
          - satellite
          - spin
          - sit_and_go
          - battle_royale
          - flip_and_go
          - bonus
          - unclassified
          - sit_and_go_without_spins
          - single_table
          type: string
          x-spec-enum-id: 5897059770c0a2d2
          minLength: 1
        description: |-
          `sit_and_go` takes in Spins and Battle Royale; `sit_and_go_without_spins` is the statement's Sit & Go; `single_table` takes in neither.

          * `mtt` - mtt
          * `satellite` - satellite
          * `spin` - spin
          * `sit_and_go` - sit_and_go
          * `battle_royale` - battle_royale
          * `flip_and_go` - flip_and_go
          * `bonus` - bonus
          * `unclassified` - unclassified
          * `sit_and_go_without_spins` - sit_and_go_without_spins
          * `single_table` - single_table
      - in: query
        name: updated_since
        schema:
          type: string
          format: date-time
        description: Of the hand's tournament.
      - in: query
        name: zone
        schema:
          type: array
          items:
            enum:
            - green
            - yellow
            - orange
            - red
            - dead
            type: string
            description: |-
              * `green` - green
              * `yellow` - yellow
              * `orange` - orange
              * `red` - red
              * `dead` - dead
            x-spec-enum-id: e3337a9bc5562c8a
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - hands
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HandPage'
              examples:
                OneLostAll-in:
                  value:
                    count: 1
                    next: null
                    previous: null
                    results:
                    - id: 5b0e7c1a92d45f6e8a31c07d4e9f2b68-4001001
                      number: '4001001'
                      n: 1
                      stack: 200
                      stack_bb: 10.0
                      zone: orange
                      net: -200
                      net_bb: -10.0
                      tournament: 5b0e7c1a-92d4-5f6e-8a31-c07d4e9f2b68
                      played_at: '2026-03-01T21:00:00-03:00'
                      game: holdem
                      has_replay: true
                      level: I
                      table: '1'
                      small_blind: 10
                      big_blind: 20
                      ante: 0
                      board:
                      - 2c
                      - 7d
                      - Js
                      - 9h
                      - 4c
                      cards:
                      - Ah
                      - Kh
                      position: BTN
                      effective_stack_bb: 10.0
                      m: 6.67
                      situation: all_in
                    notes: []
                  summary: One lost all-in
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/hands/{id}/:
    get:
      operationId: hands_retrieve
      description: A hand step by step. `previous` and `next` stay inside its tournament.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - hands
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
              examples:
                OneLostAll-in:
                  value:
                    id: 5b0e7c1a92d45f6e8a31c07d4e9f2b68-4001001
                    number: '4001001'
                    n: 1
                    stack: 200
                    stack_bb: 10.0
                    zone: orange
                    net: -200
                    net_bb: -10.0
                    tournament: 5b0e7c1a-92d4-5f6e-8a31-c07d4e9f2b68
                    played_at: '2026-03-01T21:00:00-03:00'
                    game: holdem
                    has_replay: true
                    level: I
                    table: '1'
                    small_blind: 10
                    big_blind: 20
                    ante: 0
                    board:
                    - 2c
                    - 7d
                    - Js
                    - 9h
                    - 4c
                    cards:
                    - Ah
                    - Kh
                    position: BTN
                    effective_stack_bb: 10.0
                    m: 6.67
                    situation: all_in
                    of: 1
                    previous: null
                    next: null
                    table_size: 9
                    button: 1
                    currency: null
                    rake: 0
                    seats:
                    - seat: 1
                      name: Ana
                      position: BTN
                      is_hero: true
                      dealt_in: true
                      stack: 200
                      net: -200
                      bounty: null
                    - seat: 2
                      name: Bob
                      position: BB
                      is_hero: false
                      dealt_in: true
                      stack: 90000
                      net: 200
                      bounty: null
                    steps:
                    - move: start
                      street: preflop
                      seat: null
                      chips: 0
                      board: []
                      other_boards: []
                      to_act: 1
                      to_call: 10
                      pot: 30
                      seats:
                      - seat: 1
                        stack: 190
                        bet: 10
                        in_hand: true
                        all_in: false
                        cards:
                        - Ah
                        - Kh
                      - seat: 2
                        stack: 89980
                        bet: 20
                        in_hand: true
                        all_in: false
                        cards: []
                    - move: raise
                      street: preflop
                      seat: 1
                      chips: 190
                      board: []
                      other_boards: []
                      to_act: 2
                      to_call: 180
                      pot: 220
                      seats:
                      - seat: 1
                        stack: 0
                        bet: 200
                        in_hand: true
                        all_in: true
                        cards:
                        - Ah
                        - Kh
                      - seat: 2
                        stack: 89980
                        bet: 20
                        in_hand: true
                        all_in: false
                        cards: []
                    - move: call
                      street: preflop
                      seat: 2
                      chips: 180
                      board: []
                      other_boards: []
                      to_act: null
                      to_call: null
                      pot: 400
                      seats:
                      - seat: 1
                        stack: 0
                        bet: 200
                        in_hand: true
                        all_in: true
                        cards:
                        - Ah
                        - Kh
                      - seat: 2
                        stack: 89800
                        bet: 200
                        in_hand: true
                        all_in: false
                        cards: []
                    - move: show
                      street: preflop
                      seat: null
                      chips: 0
                      board: []
                      other_boards: []
                      to_act: null
                      to_call: null
                      pot: 400
                      seats:
                      - seat: 1
                        stack: 0
                        bet: 200
                        in_hand: true
                        all_in: true
                        cards:
                        - Ah
                        - Kh
                      - seat: 2
                        stack: 89800
                        bet: 200
                        in_hand: true
                        all_in: false
                        cards:
                        - Qs
                        - Qd
                    - move: deal
                      street: flop
                      seat: null
                      chips: 0
                      board:
                      - 2c
                      - 7d
                      - Js
                      other_boards: []
                      to_act: null
                      to_call: null
                      pot: 400
                      seats:
                      - seat: 1
                        stack: 0
                        bet: 0
                        in_hand: true
                        all_in: true
                        cards:
                        - Ah
                        - Kh
                      - seat: 2
                        stack: 89800
                        bet: 0
                        in_hand: true
                        all_in: false
                        cards:
                        - Qs
                        - Qd
                    - move: deal
                      street: turn
                      seat: null
                      chips: 0
                      board:
                      - 2c
                      - 7d
                      - Js
                      - 9h
                      other_boards: []
                      to_act: null
                      to_call: null
                      pot: 400
                      seats:
                      - seat: 1
                        stack: 0
                        bet: 0
                        in_hand: true
                        all_in: true
                        cards:
                        - Ah
                        - Kh
                      - seat: 2
                        stack: 89800
                        bet: 0
                        in_hand: true
                        all_in: false
                        cards:
                        - Qs
                        - Qd
                    - move: deal
                      street: river
                      seat: null
                      chips: 0
                      board:
                      - 2c
                      - 7d
                      - Js
                      - 9h
                      - 4c
                      other_boards: []
                      to_act: null
                      to_call: null
                      pot: 400
                      seats:
                      - seat: 1
                        stack: 0
                        bet: 0
                        in_hand: true
                        all_in: true
                        cards:
                        - Ah
                        - Kh
                      - seat: 2
                        stack: 89800
                        bet: 0
                        in_hand: true
                        all_in: false
                        cards:
                        - Qs
                        - Qd
                    - move: collect
                      street: river
                      seat: 2
                      chips: 400
                      board:
                      - 2c
                      - 7d
                      - Js
                      - 9h
                      - 4c
                      other_boards: []
                      to_act: null
                      to_call: null
                      pot: 0
                      seats:
                      - seat: 1
                        stack: 0
                        bet: 0
                        in_hand: true
                        all_in: true
                        cards:
                        - Ah
                        - Kh
                      - seat: 2
                        stack: 90200
                        bet: 0
                        in_hand: true
                        all_in: false
                        cards:
                        - Qs
                        - Qd
                    all_in:
                      expected_net: -15.14
                      actual_net: -200
                      difference: -184.86
                      expected_bb: -0.76
                      actual_bb: -10.0
                      difference_bb: -9.24
                      equity: 0.4621
                    adjusted:
                      expected_net: -15.14
                      actual_net: -200
                      difference: -184.86
                      expected_bb: -0.76
                      actual_bb: -10.0
                      difference_bb: -9.24
                      outcomes:
                      - net: -200
                        probability: 0.5359
                      - net: 0
                        probability: 0.0039
                      - net: 200
                        probability: 0.4602
                    pots:
                    - chips: 400.0
                      seats:
                      - 1
                      - 2
                      equity: 0.4621
                    icm:
                      currency: null
                      prizes: []
                      shares: []
                      notes: []
                      missing:
                      - code: pool_unknown
                        detail: ICM needs the official prize pool in money…
                      - code: single_table_unproved
                        detail: ICM needs every stack in the tournament…
                    notes: []
                  summary: One lost all-in
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/hands/{id}/note/:
    get:
      operationId: hands_note_retrieve
      description: Its tags and note. Both are empty until something is written.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - hands
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Note'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    put:
      operationId: hands_note_update
      description: Replace its tags and note, on any plan. They outlive re-imports.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - hands
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WriteNoteRequest'
            examples:
              TagsAndANote:
                value:
                  tags:
                  - Bubble
                  - ICM
                  note: Too loose.
                summary: Tags and a note
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Note'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
    delete:
      operationId: hands_note_destroy
      description: Delete its tags and note.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - hands
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/hands/{id}/ohh/:
    get:
      operationId: hands_ohh_retrieve
      description: The hand in Open Hand History, for other tools.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - hands
      security:
      - token: []
      responses:
        '200':
          content:
            text/plain:
              schema:
                type: string
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /api/v1/hands/{id}/players/:
    get:
      operationId: hands_players_retrieve
      description: The opponents of one hand with their statistics, to show beside
        the seats of its replay. Needs Pro.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - hands
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/hands/{id}/text/:
    get:
      operationId: hands_text_retrieve
      description: The room's own text of the hand, as a download.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - hands
      security:
      - token: []
      responses:
        '200':
          content:
            text/plain:
              schema:
                type: string
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /api/v1/imports/:
    get:
      operationId: imports_list
      description: Uploads of room files. Deleting one undoes it, and keeps whatever
        other imports also brought.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - name: updated_since
        in: query
        required: false
        description: Only what changed at or after this time.
        schema:
          type: string
          format: date-time
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - imports
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedImportRowList'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    post:
      operationId: imports_create
      description: Import hand histories and summaries. The job's result is the import's
        report.
      tags:
      - imports
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/UploadRequest'
        required: true
      security:
      - token: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/imports/{id}/:
    get:
      operationId: imports_retrieve
      description: Uploads of room files. Deleting one undoes it, and keeps whatever
        other imports also brought.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this import.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - imports
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Import'
              examples:
                AnImport:
                  value:
                    id: 0b9d6c1e-52c7-4f0e-8d0a-6d7f3b1c9a44
                    title: march.zip
                    state: done
                    source: ''
                    day: null
                    job: 6a1f0c52-7d0b-4b39-9c57-2f4e8a3d1b60
                    room: ''
                    time_zone: ''
                    files: 3
                    tournaments: 1
                    hands:
                      found: 120
                      stored: 117
                      duplicate: 0
                      skipped: 2
                      rejected: 1
                    summaries:
                      found: 1
                      stored: 1
                      duplicate: 0
                      skipped: 0
                      rejected: 0
                    warnings: []
                    problems:
                    - file: march.zip/HH20260301.txt
                      line: 412
                      code: incomplete_hand
                      detail: 'The hand is cut short: its total pot is missing.'
                    problems_omitted: 0
                    held_elsewhere: 0
                    created_at: '2026-03-02T09:00:00-03:00'
                    updated_at: '2026-03-02T09:00:01-03:00'
                  summary: An import
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    delete:
      operationId: imports_destroy
      description: Uploads of room files. Deleting one undoes it, and keeps whatever
        other imports also brought.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this import.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - imports
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/jobs/:
    get:
      operationId: jobs_list
      description: Background work. Wait on a job until its state is `done`, `failed`
        or `cancelled`.
      parameters:
      - in: query
        name: kind
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: state
        schema:
          type: string
          x-spec-enum-id: 8637dace037b8ab1
          enum:
          - cancelled
          - done
          - failed
          - queued
          - running
        description: |-
          * `queued` - Queued
          * `running` - Running
          * `done` - Done
          * `failed` - Failed
          * `cancelled` - Cancelled
      - name: updated_since
        in: query
        required: false
        description: Only what changed at or after this time.
        schema:
          type: string
          format: date-time
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - jobs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedJobList'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/jobs/{id}/:
    get:
      operationId: jobs_retrieve
      description: 'A job as it stands. With `wait` it can still be unfinished: ask
        again, after any `Retry-After`.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this job.
        required: true
      - in: query
        name: wait
        schema:
          type: number
          format: double
          minimum: 0
          default: 0.0
        description: Hold the reply until the job ends, for at most this many seconds.
          More than 25 counts as 25.
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - jobs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/jobs/{id}/cancel/:
    post:
      operationId: jobs_cancel_create
      description: Stop a job and undo what it did. A job that has ended stays as
        it is.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this job.
        required: true
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - jobs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/limits/:
    get:
      operationId: limits_retrieve
      description: The sizes and rates past which a request is refused.
      tags:
      - limits
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Limits'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
      parameters:
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
  /api/v1/live-games/:
    get:
      operationId: live_games_list
      description: Nights kept at the table, the latest first. Each takes one place
        in the quota, which its saved night keeps.
      parameters:
      - in: query
        name: game
        schema:
          type: string
          format: uuid
        description: The saved night whose log it is.
      - in: query
        name: group
        schema:
          type: string
          format: uuid
      - in: query
        name: open
        schema:
          type: boolean
        description: Those not yet closed.
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - name: updated_since
        in: query
        required: false
        description: Only what changed at or after this time.
        schema:
          type: string
          format: date-time
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - live-games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLiveGameSummaryList'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    post:
      operationId: live_games_create
      description: Start a night.
      tags:
      - live-games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewLiveGameRequest'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveGame'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/live-games/{id}/:
    get:
      operationId: live_games_retrieve
      description: Nights kept at the table, the latest first. Each takes one place
        in the quota, which its saved night keeps.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this live game.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - live-games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveGame'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    patch:
      operationId: live_games_partial_update
      description: Change its settings. Lines keep their amounts; counts in chips
        follow the chip's value.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this live game.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - live-games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedLiveSettingsRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveGame'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
    delete:
      operationId: live_games_destroy
      description: Nights kept at the table, the latest first. Each takes one place
        in the quota, which its saved night keeps.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this live game.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - live-games
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/live-games/{id}/close/:
    post:
      operationId: live_games_close_create
      description: Save the night, once nobody is seated. It keeps the share link.
        Closing again gives the same night.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this live game.
        required: true
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - live-games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClosingTermsRequest'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/live-games/{id}/co-host/:
    post:
      operationId: live_games_co_host_create
      description: Make or replace the link by which someone with no account keeps
        the log, or revoke it.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this live game.
        required: true
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - live-games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveGame'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
    delete:
      operationId: live_games_co_host_destroy
      description: Make or replace the link by which someone with no account keeps
        the log, or revoke it.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this live game.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - live-games
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/live-games/{id}/deal/:
    post:
      operationId: live_games_deal_create
      description: What a deal would pay, by ICM and by chips. To make it, write a
        line of the kind `deal`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this live game.
        required: true
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - live-games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DealQuestionRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DealAnswer'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/live-games/{id}/events/:
    post:
      operationId: live_games_events_create
      description: Write a line in the log. A repeat gets a 200, and the line that
        is there.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this live game.
        required: true
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - live-games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEventRequest'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Logged'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Logged'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/live-games/{id}/events/{event_id}/strike/:
    post:
      operationId: live_games_events_strike_create
      description: Strike out a wrong line. It stays in the log, and counts for nothing.
      parameters:
      - in: path
        name: event_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this live game.
        required: true
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - live-games
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/live-games/{id}/reopen/:
    post:
      operationId: live_games_reopen_create
      description: Go back to the log. The saved night is deleted, with any corrections
        made to it.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this live game.
        required: true
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - live-games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveGame'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/live-games/{id}/share/:
    post:
      operationId: live_games_share_create
      description: Replace the link by which the table follows along, or revoke it.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this live game.
        required: true
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - live-games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveGame'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
    delete:
      operationId: live_games_share_destroy
      description: Replace the link by which the table follows along, or revoke it.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this live game.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - live-games
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/me/:
    get:
      operationId: me_retrieve
      description: The account, its plan and its preferences.
      tags:
      - me
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
      parameters:
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
    patch:
      operationId: me_partial_update
      description: Change the time zone or the language.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedMeRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/me/export/:
    get:
      operationId: me_export_retrieve
      description: Everything in the account as a ZIP, with the rooms' text for each
        tournament.
      tags:
      - me
      security:
      - token: []
      responses:
        '200':
          content:
            application/zip:
              schema:
                type: string
                format: binary
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /api/v1/monthly-limits/:
    get:
      operationId: monthly_limits_retrieve
      description: The player's own limits on loss and time, and how this month stands
        against them.
      tags:
      - monthly-limits
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LimitedMonth'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
      parameters:
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
    put:
      operationId: monthly_limits_update
      description: Replace the limits. Passing one brings a warning, and never blocks
        a record.
      tags:
      - monthly-limits
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MonthlyLimitsRequest'
            examples:
              FortyHours,AndR$500:
                value:
                  minutes: 2400
                  losses:
                  - currency: BRL
                    amount: '500.00'
                summary: Forty hours, and R$ 500
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LimitedMonth'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/notes/:
    get:
      operationId: notes_list
      description: Every hand and tournament that has tags or a note, the latest written
        first.
      parameters:
      - in: query
        name: kind
        schema:
          enum:
          - tournament
          - hand
          - cash_hand
          type: string
          x-spec-enum-id: 0c3c0c41107d71e7
          minLength: 1
        description: |-
          * `tournament` - tournament
          * `hand` - hand
          * `cash_hand` - cash_hand
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: tag
        schema:
          type: string
          minLength: 1
          maxLength: 40
        description: A whole tag. Case and accents do not matter.
      - name: updated_since
        in: query
        required: false
        description: Only what changed at or after this time.
        schema:
          type: string
          format: date-time
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - notes
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedNotedList'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/notes/{id}/:
    get:
      operationId: notes_retrieve
      description: Every query starts from the owner, so another user's object is
        a 404.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this note.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - notes
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Noted'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    delete:
      operationId: notes_destroy
      description: Delete a note and its tags, even if its hand or tournament is no
        longer imported.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this note.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - notes
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/overview/:
    get:
      operationId: overview_retrieve
      description: Sessions, game nights and imported play together, each counted
        once. With no dates, all of it.
      parameters:
      - in: query
        name: convert_to
        schema:
          type: string
          minLength: 1
        description: Also add everything up in it, at the user's rates.
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first day, in the user's time zone.
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last day, in the user's time zone.
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - overview
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Overview'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/overview/year/:
    get:
      operationId: overview_year_retrieve
      description: A year's results by month, room and currency.
      parameters:
      - in: query
        name: convert_to
        schema:
          type: string
          minLength: 1
        description: Also add everything up in it, at the user's rates.
      - in: query
        name: year
        schema:
          type: integer
          maximum: 2100
          minimum: 1970
        description: By default, this one.
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - overview
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/YearReport'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/overview/year/export/:
    get:
      operationId: overview_year_export_retrieve
      description: The year's report as CSV, for a spreadsheet in the user's language.
      parameters:
      - in: query
        name: convert_to
        schema:
          type: string
          minLength: 1
        description: Also add everything up in it, at the user's rates.
      - in: query
        name: year
        schema:
          type: integer
          maximum: 2100
          minimum: 1970
        description: By default, this one.
      tags:
      - overview
      security:
      - token: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
                format: binary
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /api/v1/players/:
    get:
      operationId: players_list
      description: Whom you have played against, at rooms whose names are stable.
        Needs Pro.
      parameters:
      - in: query
        name: colour
        schema:
          enum:
          - red
          - orange
          - yellow
          - green
          - blue
          - purple
          type: string
          x-spec-enum-id: b797c5d63aedc503
          minLength: 1
        description: |-
          * `red` - red
          * `orange` - orange
          * `yellow` - yellow
          * `green` - green
          * `blue` - blue
          * `purple` - purple
      - in: query
        name: kind
        schema:
          enum:
          - tournament
          - cash
          type: string
          x-spec-enum-id: 16226bf8ec1d8330
          minLength: 1
        description: |-
          By default, both.

          * `tournament` - tournament
          * `cash` - cash
      - in: query
        name: ordering
        schema:
          enum:
          - -hands
          - -last_played_at
          type: string
          x-spec-enum-id: 43df2114c3b20049
          minLength: 1
        description: |-
          * `-hands` - -hands
          * `-last_played_at` - -last_played_at
      - in: query
        name: page
        schema:
          type: integer
      - in: query
        name: page_size
        schema:
          type: integer
        description: Up to 500.
      - in: query
        name: room
        schema:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          x-spec-enum-id: d450e7fc5cf66485
          minLength: 1
        description: |-
          * `pokerstars.com` - pokerstars.com
          * `pokerstars.es` - pokerstars.es
          * `pokerstars.it` - pokerstars.it
          * `betfair` - betfair
          * `ggpoker` - ggpoker
          * `coinpoker` - coinpoker
          * `winamax` - winamax
          * `888poker` - 888poker
          * `ipoker` - ipoker
          * `wpn` - wpn
          * `partypoker` - partypoker
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Part of the name, whatever its case and accents.
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - players
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpponentPage'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/players/{id}/:
    get:
      operationId: players_retrieve
      description: An opponent's statistics, from your own hands alone. Needs Pro.
      parameters:
      - in: query
        name: big_blind
        schema:
          type: string
          format: decimal
          example: '12.50'
        description: The stakes.
      - in: query
        name: buy_in_max
        schema:
          type: string
          format: decimal
          example: '12.50'
      - in: query
        name: buy_in_min
        schema:
          type: string
          format: decimal
          example: '12.50'
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
      - in: query
        name: depth
        schema:
          type: array
          items:
            enum:
            - 0-10
            - 10-15
            - 15-25
            - 25-40
            - 40-75
            - 75-150
            - over-150
            type: string
            description: |-
              * `0-10` - 0-10
              * `10-15` - 10-15
              * `15-25` - 15-25
              * `25-40` - 25-40
              * `40-75` - 40-75
              * `75-150` - 75-150
              * `over-150` - over-150
            x-spec-enum-id: e692559dd07a937b
        description: The effective stack at the first decision, in big blinds. A band
          takes in its upper end.
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first day, in the user's time zone. A tournament belongs
          to the day on which it ended.
      - in: query
        name: game
        schema:
          enum:
          - holdem
          - omaha
          - short_deck
          - stud
          - draw
          - other
          type: string
          x-spec-enum-id: 559faf7b52e20904
          minLength: 1
        description: |-
          * `holdem` - holdem
          * `omaha` - omaha
          * `short_deck` - short_deck
          * `stud` - stud
          * `draw` - draw
          * `other` - other
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: kind
        schema:
          enum:
          - tournament
          - cash
          type: string
          x-spec-enum-id: 16226bf8ec1d8330
          minLength: 1
        description: |-
          By default, both.

          * `tournament` - tournament
          * `cash` - cash
      - in: query
        name: position
        schema:
          type: array
          items:
            enum:
            - UTG
            - UTG+1
            - UTG+2
            - UTG+3
            - LJ
            - HJ
            - CO
            - BTN
            - SB
            - BB
            type: string
            description: |-
              * `UTG` - UTG
              * `UTG+1` - UTG+1
              * `UTG+2` - UTG+2
              * `UTG+3` - UTG+3
              * `LJ` - LJ
              * `HJ` - HJ
              * `CO` - CO
              * `BTN` - BTN
              * `SB` - SB
              * `BB` - BB
            x-spec-enum-id: f5a62969bcc204a7
      - in: query
        name: room
        schema:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          x-spec-enum-id: d450e7fc5cf66485
          minLength: 1
        description: |-
          * `pokerstars.com` - pokerstars.com
          * `pokerstars.es` - pokerstars.es
          * `pokerstars.it` - pokerstars.it
          * `betfair` - betfair
          * `ggpoker` - ggpoker
          * `coinpoker` - coinpoker
          * `winamax` - winamax
          * `888poker` - 888poker
          * `ipoker` - ipoker
          * `wpn` - wpn
          * `partypoker` - partypoker
      - in: query
        name: table_size
        schema:
          type: integer
          maximum: 10
          minimum: 2
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last day, in the user's time zone. A tournament belongs to
          the day on which it ended.
      - in: query
        name: tournament_format
        schema:
          enum:
          - mtt
          - satellite
          - spin
          - sit_and_go
          - battle_royale
          - flip_and_go
          - bonus
          - unclassified
          - sit_and_go_without_spins
          - single_table
          type: string
          x-spec-enum-id: 5897059770c0a2d2
          minLength: 1
        description: |-
          `sit_and_go` takes in Spins and Battle Royale; `sit_and_go_without_spins` is the statement's Sit & Go; `single_table` takes in neither.

          * `mtt` - mtt
          * `satellite` - satellite
          * `spin` - spin
          * `sit_and_go` - sit_and_go
          * `battle_royale` - battle_royale
          * `flip_and_go` - flip_and_go
          * `bonus` - bonus
          * `unclassified` - unclassified
          * `sit_and_go_without_spins` - sit_and_go_without_spins
          * `single_table` - single_table
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - players
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpponentSheet'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    patch:
      operationId: players_partial_update
      description: Change your note on an opponent, their colour, or both. Needs Pro.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedOpponentNoteRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Opponent'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/players/{id}/hands/:
    get:
      operationId: players_hands_list
      description: The hands that you played with an opponent. The filters and the
        order are about them. Needs Pro.
      parameters:
      - in: query
        name: big_blind
        schema:
          type: string
          format: decimal
          example: '12.50'
        description: The stakes.
      - in: query
        name: buy_in_max
        schema:
          type: string
          format: decimal
          example: '12.50'
      - in: query
        name: buy_in_min
        schema:
          type: string
          format: decimal
          example: '12.50'
      - in: query
        name: could
        schema:
          type: array
          items:
            enum:
            - vpip
            - pfr
            - limp
            - three_bet
            - squeeze
            - fold_to_three_bet
            - four_bet
            - steal
            - fold_to_steal
            - open_shove
            - open_then_fold
            - saw_flop
            - cbet_flop
            - fold_to_cbet_flop
            - cbet_turn
            - check_raise_flop
            - aggression
            - went_to_showdown
            - won_at_showdown
            - won_when_saw_flop
            type: string
            description: |-
              * `vpip` - vpip
              * `pfr` - pfr
              * `limp` - limp
              * `three_bet` - three_bet
              * `squeeze` - squeeze
              * `fold_to_three_bet` - fold_to_three_bet
              * `four_bet` - four_bet
              * `steal` - steal
              * `fold_to_steal` - fold_to_steal
              * `open_shove` - open_shove
              * `open_then_fold` - open_then_fold
              * `saw_flop` - saw_flop
              * `cbet_flop` - cbet_flop
              * `fold_to_cbet_flop` - fold_to_cbet_flop
              * `cbet_turn` - cbet_turn
              * `check_raise_flop` - check_raise_flop
              * `aggression` - aggression
              * `went_to_showdown` - went_to_showdown
              * `won_at_showdown` - won_at_showdown
              * `won_when_saw_flop` - won_when_saw_flop
            x-spec-enum-id: d2c912d918cf3762
        description: Each had its chance, taken or not.
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
      - in: query
        name: depth
        schema:
          type: array
          items:
            enum:
            - 0-10
            - 10-15
            - 15-25
            - 25-40
            - 40-75
            - 75-150
            - over-150
            type: string
            description: |-
              * `0-10` - 0-10
              * `10-15` - 10-15
              * `15-25` - 15-25
              * `25-40` - 25-40
              * `40-75` - 40-75
              * `75-150` - 75-150
              * `over-150` - over-150
            x-spec-enum-id: e692559dd07a937b
        description: The effective stack at the first decision, in big blinds. A band
          takes in its upper end.
      - in: query
        name: did
        schema:
          type: array
          items:
            enum:
            - vpip
            - pfr
            - limp
            - three_bet
            - squeeze
            - fold_to_three_bet
            - four_bet
            - steal
            - fold_to_steal
            - open_shove
            - open_then_fold
            - saw_flop
            - cbet_flop
            - fold_to_cbet_flop
            - cbet_turn
            - check_raise_flop
            - aggression
            - went_to_showdown
            - won_at_showdown
            - won_when_saw_flop
            type: string
            description: |-
              * `vpip` - vpip
              * `pfr` - pfr
              * `limp` - limp
              * `three_bet` - three_bet
              * `squeeze` - squeeze
              * `fold_to_three_bet` - fold_to_three_bet
              * `four_bet` - four_bet
              * `steal` - steal
              * `fold_to_steal` - fold_to_steal
              * `open_shove` - open_shove
              * `open_then_fold` - open_then_fold
              * `saw_flop` - saw_flop
              * `cbet_flop` - cbet_flop
              * `fold_to_cbet_flop` - fold_to_cbet_flop
              * `cbet_turn` - cbet_turn
              * `check_raise_flop` - check_raise_flop
              * `aggression` - aggression
              * `went_to_showdown` - went_to_showdown
              * `won_at_showdown` - won_at_showdown
              * `won_when_saw_flop` - won_when_saw_flop
            x-spec-enum-id: d2c912d918cf3762
        description: All of these statistics count the hand.
      - in: query
        name: did_not
        schema:
          type: array
          items:
            enum:
            - vpip
            - pfr
            - limp
            - three_bet
            - squeeze
            - fold_to_three_bet
            - four_bet
            - steal
            - fold_to_steal
            - open_shove
            - open_then_fold
            - saw_flop
            - cbet_flop
            - fold_to_cbet_flop
            - cbet_turn
            - check_raise_flop
            - aggression
            - went_to_showdown
            - won_at_showdown
            - won_when_saw_flop
            type: string
            description: |-
              * `vpip` - vpip
              * `pfr` - pfr
              * `limp` - limp
              * `three_bet` - three_bet
              * `squeeze` - squeeze
              * `fold_to_three_bet` - fold_to_three_bet
              * `four_bet` - four_bet
              * `steal` - steal
              * `fold_to_steal` - fold_to_steal
              * `open_shove` - open_shove
              * `open_then_fold` - open_then_fold
              * `saw_flop` - saw_flop
              * `cbet_flop` - cbet_flop
              * `fold_to_cbet_flop` - fold_to_cbet_flop
              * `cbet_turn` - cbet_turn
              * `check_raise_flop` - check_raise_flop
              * `aggression` - aggression
              * `went_to_showdown` - went_to_showdown
              * `won_at_showdown` - won_at_showdown
              * `won_when_saw_flop` - won_when_saw_flop
            x-spec-enum-id: d2c912d918cf3762
        description: Each had its chance, untaken.
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first day, in the user's time zone. A tournament belongs
          to the day on which it ended.
      - in: query
        name: game
        schema:
          enum:
          - holdem
          - omaha
          - short_deck
          - stud
          - draw
          - other
          type: string
          x-spec-enum-id: 559faf7b52e20904
          minLength: 1
        description: |-
          * `holdem` - holdem
          * `omaha` - omaha
          * `short_deck` - short_deck
          * `stud` - stud
          * `draw` - draw
          * `other` - other
      - in: path
        name: id
        schema:
          type: string
        required: true
      - in: query
        name: kind
        schema:
          enum:
          - tournament
          - cash
          type: string
          x-spec-enum-id: 16226bf8ec1d8330
          minLength: 1
        description: |-
          By default, both.

          * `tournament` - tournament
          * `cash` - cash
      - in: query
        name: ordering
        schema:
          enum:
          - -played_at
          - played_at
          - -net_bb
          - net_bb
          type: string
          x-spec-enum-id: f51b5286cc7bbeac
          minLength: 1
        description: |-
          * `-played_at` - -played_at
          * `played_at` - played_at
          * `-net_bb` - -net_bb
          * `net_bb` - net_bb
      - in: query
        name: page
        schema:
          type: integer
      - in: query
        name: page_size
        schema:
          type: integer
        description: Up to 500.
      - in: query
        name: position
        schema:
          type: array
          items:
            enum:
            - UTG
            - UTG+1
            - UTG+2
            - UTG+3
            - LJ
            - HJ
            - CO
            - BTN
            - SB
            - BB
            type: string
            description: |-
              * `UTG` - UTG
              * `UTG+1` - UTG+1
              * `UTG+2` - UTG+2
              * `UTG+3` - UTG+3
              * `LJ` - LJ
              * `HJ` - HJ
              * `CO` - CO
              * `BTN` - BTN
              * `SB` - SB
              * `BB` - BB
            x-spec-enum-id: f5a62969bcc204a7
      - in: query
        name: room
        schema:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          x-spec-enum-id: d450e7fc5cf66485
          minLength: 1
        description: |-
          * `pokerstars.com` - pokerstars.com
          * `pokerstars.es` - pokerstars.es
          * `pokerstars.it` - pokerstars.it
          * `betfair` - betfair
          * `ggpoker` - ggpoker
          * `coinpoker` - coinpoker
          * `winamax` - winamax
          * `888poker` - 888poker
          * `ipoker` - ipoker
          * `wpn` - wpn
          * `partypoker` - partypoker
      - in: query
        name: shown
        schema:
          type: boolean
      - in: query
        name: table_size
        schema:
          type: integer
          maximum: 10
          minimum: 2
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last day, in the user's time zone. A tournament belongs to
          the day on which it ended.
      - in: query
        name: tournament_format
        schema:
          enum:
          - mtt
          - satellite
          - spin
          - sit_and_go
          - battle_royale
          - flip_and_go
          - bonus
          - unclassified
          - sit_and_go_without_spins
          - single_table
          type: string
          x-spec-enum-id: 5897059770c0a2d2
          minLength: 1
        description: |-
          `sit_and_go` takes in Spins and Battle Royale; `sit_and_go_without_spins` is the statement's Sit & Go; `single_table` takes in neither.

          * `mtt` - mtt
          * `satellite` - satellite
          * `spin` - spin
          * `sit_and_go` - sit_and_go
          * `battle_royale` - battle_royale
          * `flip_and_go` - flip_and_go
          * `bonus` - bonus
          * `unclassified` - unclassified
          * `sit_and_go_without_spins` - sit_and_go_without_spins
          * `single_table` - single_table
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - players
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SharedHandPage'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/push-fold/leaks/:
    get:
      operationId: push_fold_leaks_retrieve
      description: |-
        Push/fold mistakes across reviewed tournaments, ranked by EV lost. Needs Max.

        It takes the filters of `GET tournaments/`.
      parameters:
      - in: query
        name: buy_in
        schema:
          type: string
          format: decimal
          example: '12.50'
        description: The initial entry, in the tournament's own currency.
      - in: query
        name: buy_in_max
        schema:
          type: string
          format: decimal
          example: '12.50'
      - in: query
        name: buy_in_min
        schema:
          type: string
          format: decimal
          example: '12.50'
      - in: query
        name: confirmed_by
        schema:
          enum:
          - hand
          - audit
          - none
          type: string
          x-spec-enum-id: 5073bc375a517654
          minLength: 1
        description: |-
          * `hand` - hand
          * `audit` - audit
          * `none` - none
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
      - in: query
        name: field
        schema:
          type: integer
          maximum: 100000000
          minimum: 1
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first day, in the user's time zone. A tournament belongs
          to the day on which it ended.
      - in: query
        name: note
        schema:
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[-a-zA-Z0-9_]+$
        description: The code of one of its notes, such as `files_disagree`.
      - in: query
        name: ordering
        schema:
          enum:
          - -ended_at
          - ended_at
          - -result
          - result
          - -buy_in
          - buy_in
          - -investment
          - place
          - -field
          - -hands
          - name
          - room
          - format
          - started_at
          - -started_at
          - -name
          - -room
          - -format
          - -place
          - field
          - investment
          - hands
          type: string
          x-spec-enum-id: 060a797f884734de
          minLength: 1
        description: |-
          A minus sign descends. The default is `-ended_at`.

          * `-ended_at` - -ended_at
          * `ended_at` - ended_at
          * `-result` - -result
          * `result` - result
          * `-buy_in` - -buy_in
          * `buy_in` - buy_in
          * `-investment` - -investment
          * `place` - place
          * `-field` - -field
          * `-hands` - -hands
          * `name` - name
          * `room` - room
          * `format` - format
          * `started_at` - started_at
          * `-started_at` - -started_at
          * `-name` - -name
          * `-room` - -room
          * `-format` - -format
          * `-place` - -place
          * `field` - field
          * `investment` - investment
          * `hands` - hands
      - in: query
        name: outcome
        schema:
          enum:
          - profit
          - loss
          - even
          - itm
          - no_cash
          - undetermined
          type: string
          x-spec-enum-id: 668875d26cd4935e
          minLength: 1
        description: |-
          Among final tournaments.

          * `profit` - profit
          * `loss` - loss
          * `even` - even
          * `itm` - itm
          * `no_cash` - no_cash
          * `undetermined` - undetermined
      - in: query
        name: room
        schema:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          x-spec-enum-id: d450e7fc5cf66485
          minLength: 1
        description: |-
          * `pokerstars.com` - pokerstars.com
          * `pokerstars.es` - pokerstars.es
          * `pokerstars.it` - pokerstars.it
          * `betfair` - betfair
          * `ggpoker` - ggpoker
          * `coinpoker` - coinpoker
          * `winamax` - winamax
          * `888poker` - 888poker
          * `ipoker` - ipoker
          * `wpn` - wpn
          * `partypoker` - partypoker
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Part of the name, the number or the label.
      - in: query
        name: show_hidden
        schema:
          type: boolean
        description: Add the freerolls that have no hands.
      - in: query
        name: status
        schema:
          enum:
          - final
          - pending
          - excluded
          type: string
          x-spec-enum-id: 3cdde9b0f97eacb4
          minLength: 1
        description: |-
          * `final` - final
          * `pending` - pending
          * `excluded` - excluded
      - in: query
        name: table_size
        schema:
          type: integer
          maximum: 10
          minimum: 2
      - in: query
        name: tag
        schema:
          type: string
          minLength: 1
          maxLength: 40
        description: A whole tag. Case and accents do not matter.
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last day, in the user's time zone. A tournament belongs to
          the day on which it ended.
      - in: query
        name: tournament_format
        schema:
          enum:
          - mtt
          - satellite
          - spin
          - sit_and_go
          - battle_royale
          - flip_and_go
          - bonus
          - unclassified
          - sit_and_go_without_spins
          - single_table
          type: string
          x-spec-enum-id: 5897059770c0a2d2
          minLength: 1
        description: |-
          `sit_and_go` takes in Spins and Battle Royale; `sit_and_go_without_spins` is the statement's Sit & Go; `single_table` takes in neither.

          * `mtt` - mtt
          * `satellite` - satellite
          * `spin` - spin
          * `sit_and_go` - sit_and_go
          * `battle_royale` - battle_royale
          * `flip_and_go` - flip_and_go
          * `bonus` - bonus
          * `unclassified` - unclassified
          * `sit_and_go_without_spins` - sit_and_go_without_spins
          * `single_table` - single_table
      - in: query
        name: updated_since
        schema:
          type: string
          format: date-time
        description: Only what changed at or after this time.
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - push-fold
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leaks'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/push-fold/reviews/:
    post:
      operationId: push_fold_reviews_create
      description: |-
        Review the latest 200 tournaments that have no review, or an outdated one. Needs Max.

        It takes the filters of `GET tournaments/` in its address.
      parameters:
      - in: query
        name: buy_in
        schema:
          type: string
          format: decimal
          example: '12.50'
        description: The initial entry, in the tournament's own currency.
      - in: query
        name: buy_in_max
        schema:
          type: string
          format: decimal
          example: '12.50'
      - in: query
        name: buy_in_min
        schema:
          type: string
          format: decimal
          example: '12.50'
      - in: query
        name: confirmed_by
        schema:
          enum:
          - hand
          - audit
          - none
          type: string
          x-spec-enum-id: 5073bc375a517654
          minLength: 1
        description: |-
          * `hand` - hand
          * `audit` - audit
          * `none` - none
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
      - in: query
        name: field
        schema:
          type: integer
          maximum: 100000000
          minimum: 1
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first day, in the user's time zone. A tournament belongs
          to the day on which it ended.
      - in: query
        name: note
        schema:
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[-a-zA-Z0-9_]+$
        description: The code of one of its notes, such as `files_disagree`.
      - in: query
        name: ordering
        schema:
          enum:
          - -ended_at
          - ended_at
          - -result
          - result
          - -buy_in
          - buy_in
          - -investment
          - place
          - -field
          - -hands
          - name
          - room
          - format
          - started_at
          - -started_at
          - -name
          - -room
          - -format
          - -place
          - field
          - investment
          - hands
          type: string
          x-spec-enum-id: 060a797f884734de
          minLength: 1
        description: |-
          A minus sign descends. The default is `-ended_at`.

          * `-ended_at` - -ended_at
          * `ended_at` - ended_at
          * `-result` - -result
          * `result` - result
          * `-buy_in` - -buy_in
          * `buy_in` - buy_in
          * `-investment` - -investment
          * `place` - place
          * `-field` - -field
          * `-hands` - -hands
          * `name` - name
          * `room` - room
          * `format` - format
          * `started_at` - started_at
          * `-started_at` - -started_at
          * `-name` - -name
          * `-room` - -room
          * `-format` - -format
          * `-place` - -place
          * `field` - field
          * `investment` - investment
          * `hands` - hands
      - in: query
        name: outcome
        schema:
          enum:
          - profit
          - loss
          - even
          - itm
          - no_cash
          - undetermined
          type: string
          x-spec-enum-id: 668875d26cd4935e
          minLength: 1
        description: |-
          Among final tournaments.

          * `profit` - profit
          * `loss` - loss
          * `even` - even
          * `itm` - itm
          * `no_cash` - no_cash
          * `undetermined` - undetermined
      - in: query
        name: room
        schema:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          x-spec-enum-id: d450e7fc5cf66485
          minLength: 1
        description: |-
          * `pokerstars.com` - pokerstars.com
          * `pokerstars.es` - pokerstars.es
          * `pokerstars.it` - pokerstars.it
          * `betfair` - betfair
          * `ggpoker` - ggpoker
          * `coinpoker` - coinpoker
          * `winamax` - winamax
          * `888poker` - 888poker
          * `ipoker` - ipoker
          * `wpn` - wpn
          * `partypoker` - partypoker
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Part of the name, the number or the label.
      - in: query
        name: show_hidden
        schema:
          type: boolean
        description: Add the freerolls that have no hands.
      - in: query
        name: status
        schema:
          enum:
          - final
          - pending
          - excluded
          type: string
          x-spec-enum-id: 3cdde9b0f97eacb4
          minLength: 1
        description: |-
          * `final` - final
          * `pending` - pending
          * `excluded` - excluded
      - in: query
        name: table_size
        schema:
          type: integer
          maximum: 10
          minimum: 2
      - in: query
        name: tag
        schema:
          type: string
          minLength: 1
          maxLength: 40
        description: A whole tag. Case and accents do not matter.
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last day, in the user's time zone. A tournament belongs to
          the day on which it ended.
      - in: query
        name: tournament_format
        schema:
          enum:
          - mtt
          - satellite
          - spin
          - sit_and_go
          - battle_royale
          - flip_and_go
          - bonus
          - unclassified
          - sit_and_go_without_spins
          - single_table
          type: string
          x-spec-enum-id: 5897059770c0a2d2
          minLength: 1
        description: |-
          `sit_and_go` takes in Spins and Battle Royale; `sit_and_go_without_spins` is the statement's Sit & Go; `single_table` takes in neither.

          * `mtt` - mtt
          * `satellite` - satellite
          * `spin` - spin
          * `sit_and_go` - sit_and_go
          * `battle_royale` - battle_royale
          * `flip_and_go` - flip_and_go
          * `bonus` - bonus
          * `unclassified` - unclassified
          * `sit_and_go_without_spins` - sit_and_go_without_spins
          * `single_table` - single_table
      - in: query
        name: updated_since
        schema:
          type: string
          format: date-time
        description: Only what changed at or after this time.
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - push-fold
      security:
      - token: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/push-fold/settings/:
    get:
      operationId: push_fold_settings_retrieve
      description: Whether a review follows each import.
      tags:
      - push-fold
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReviewSettings'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
      parameters:
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
    put:
      operationId: push_fold_settings_update
      description: Have each imported tournament reviewed, which needs Max, or stop
        that.
      tags:
      - push-fold
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReviewSettingsRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReviewSettings'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/review/luck/:
    get:
      operationId: review_luck_retrieve
      description: All-in luck over time, across tournaments. It measures the deck,
        not the decision. Needs Pro.
      parameters:
      - in: query
        name: buy_in_max
        schema:
          type: string
          format: decimal
          example: '12.50'
      - in: query
        name: buy_in_min
        schema:
          type: string
          format: decimal
          example: '12.50'
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first day, in the user's time zone. A tournament belongs
          to the day on which it ended.
      - in: query
        name: room
        schema:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          x-spec-enum-id: d450e7fc5cf66485
          minLength: 1
        description: |-
          * `pokerstars.com` - pokerstars.com
          * `pokerstars.es` - pokerstars.es
          * `pokerstars.it` - pokerstars.it
          * `betfair` - betfair
          * `ggpoker` - ggpoker
          * `coinpoker` - coinpoker
          * `winamax` - winamax
          * `888poker` - 888poker
          * `ipoker` - ipoker
          * `wpn` - wpn
          * `partypoker` - partypoker
      - in: query
        name: table_size
        schema:
          type: integer
          maximum: 10
          minimum: 2
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last day, in the user's time zone. A tournament belongs to
          the day on which it ended.
      - in: query
        name: tournament_format
        schema:
          enum:
          - mtt
          - satellite
          - spin
          - sit_and_go
          - battle_royale
          - flip_and_go
          - bonus
          - unclassified
          - sit_and_go_without_spins
          - single_table
          type: string
          x-spec-enum-id: 5897059770c0a2d2
          minLength: 1
        description: |-
          `sit_and_go` takes in Spins and Battle Royale; `sit_and_go_without_spins` is the statement's Sit & Go; `single_table` takes in neither.

          * `mtt` - mtt
          * `satellite` - satellite
          * `spin` - spin
          * `sit_and_go` - sit_and_go
          * `battle_royale` - battle_royale
          * `flip_and_go` - flip_and_go
          * `bonus` - bonus
          * `unclassified` - unclassified
          * `sit_and_go_without_spins` - sit_and_go_without_spins
          * `single_table` - single_table
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - review
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LuckOverTime'
              examples:
                OneLostAll-in:
                  value:
                    all_ins: 1
                    expected_bb: -0.76
                    actual_bb: -10.0
                    luck_bb: -9.24
                    curve:
                    - date: '2026-03-01'
                      all_ins: 1
                      luck_bb: -9.24
                      cumulative_bb: -9.24
                    adjusted:
                      all_ins: 1
                      expected_bb: -0.76
                      actual_bb: -10.0
                      luck_bb: -9.24
                      percentile: 26.79
                      in_bounty_events: 0
                      curve:
                      - date: '2026-03-01'
                        all_ins: 1
                        luck_bb: -9.24
                        cumulative_bb: -9.24
                      luckiest: []
                      unluckiest:
                      - id: 5b0e7c1a92d45f6e8a31c07d4e9f2b68-4001001
                        number: '4001001'
                        n: 1
                        stack: 200
                        stack_bb: 10.0
                        zone: orange
                        net: -200
                        net_bb: -10.0
                        tournament: 5b0e7c1a-92d4-5f6e-8a31-c07d4e9f2b68
                        played_at: '2026-03-01T21:00:00-03:00'
                        game: holdem
                        has_replay: true
                        level: I
                        table: '1'
                        small_blind: 10
                        big_blind: 20
                        ante: 0
                        board:
                        - 2c
                        - 7d
                        - Js
                        - 9h
                        - 4c
                        cards:
                        - Ah
                        - Kh
                        position: BTN
                        effective_stack_bb: 10.0
                        m: 6.67
                        situation: all_in
                        adjusted:
                          expected_net: -15.14
                          actual_net: -200
                          difference: -184.86
                          expected_bb: -0.76
                          actual_bb: -10.0
                          difference_bb: -9.24
                          outcomes:
                          - net: -200
                            probability: 0.5359
                          - net: 0
                            probability: 0.0039
                          - net: 200
                            probability: 0.4602
                    notes: []
                  summary: One lost all-in
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/review/stats/:
    get:
      operationId: review_stats_retrieve
      description: How you play before the flop, across tournaments, by zone and by
        position. Needs Pro.
      parameters:
      - in: query
        name: buy_in_max
        schema:
          type: string
          format: decimal
          example: '12.50'
      - in: query
        name: buy_in_min
        schema:
          type: string
          format: decimal
          example: '12.50'
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first day, in the user's time zone. A tournament belongs
          to the day on which it ended.
      - in: query
        name: room
        schema:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          x-spec-enum-id: d450e7fc5cf66485
          minLength: 1
        description: |-
          * `pokerstars.com` - pokerstars.com
          * `pokerstars.es` - pokerstars.es
          * `pokerstars.it` - pokerstars.it
          * `betfair` - betfair
          * `ggpoker` - ggpoker
          * `coinpoker` - coinpoker
          * `winamax` - winamax
          * `888poker` - 888poker
          * `ipoker` - ipoker
          * `wpn` - wpn
          * `partypoker` - partypoker
      - in: query
        name: table_size
        schema:
          type: integer
          maximum: 10
          minimum: 2
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last day, in the user's time zone. A tournament belongs to
          the day on which it ended.
      - in: query
        name: tournament_format
        schema:
          enum:
          - mtt
          - satellite
          - spin
          - sit_and_go
          - battle_royale
          - flip_and_go
          - bonus
          - unclassified
          - sit_and_go_without_spins
          - single_table
          type: string
          x-spec-enum-id: 5897059770c0a2d2
          minLength: 1
        description: |-
          `sit_and_go` takes in Spins and Battle Royale; `sit_and_go_without_spins` is the statement's Sit & Go; `single_table` takes in neither.

          * `mtt` - mtt
          * `satellite` - satellite
          * `spin` - spin
          * `sit_and_go` - sit_and_go
          * `battle_royale` - battle_royale
          * `flip_and_go` - flip_and_go
          * `bonus` - bonus
          * `unclassified` - unclassified
          * `sit_and_go_without_spins` - sit_and_go_without_spins
          * `single_table` - single_table
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - review
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Statistics'
              examples:
                OneLostAll-in:
                  value:
                    hands: 1
                    net_bb: -10.0
                    stats:
                      vpip:
                        count: 1
                        chances: 1
                        rate: 1.0
                      pfr:
                        count: 1
                        chances: 1
                        rate: 1.0
                      three_bet:
                        count: 0
                        chances: 0
                        rate: null
                      steal:
                        count: 1
                        chances: 1
                        rate: 1.0
                      fold_to_steal:
                        count: 0
                        chances: 0
                        rate: null
                      open_shove:
                        count: 1
                        chances: 1
                        rate: 1.0
                      open_then_fold:
                        count: 0
                        chances: 0
                        rate: null
                    by_zone:
                    - zone: green
                      hands: 0
                      share: 0.0
                      net_bb: 0.0
                      stats:
                        vpip:
                          count: 0
                          chances: 0
                          rate: null
                        pfr:
                          count: 0
                          chances: 0
                          rate: null
                        three_bet:
                          count: 0
                          chances: 0
                          rate: null
                        steal:
                          count: 0
                          chances: 0
                          rate: null
                        fold_to_steal:
                          count: 0
                          chances: 0
                          rate: null
                        open_shove:
                          count: 0
                          chances: 0
                          rate: null
                        open_then_fold:
                          count: 0
                          chances: 0
                          rate: null
                    - zone: yellow
                      hands: 0
                      share: 0.0
                      net_bb: 0.0
                      stats:
                        vpip:
                          count: 0
                          chances: 0
                          rate: null
                        pfr:
                          count: 0
                          chances: 0
                          rate: null
                        three_bet:
                          count: 0
                          chances: 0
                          rate: null
                        steal:
                          count: 0
                          chances: 0
                          rate: null
                        fold_to_steal:
                          count: 0
                          chances: 0
                          rate: null
                        open_shove:
                          count: 0
                          chances: 0
                          rate: null
                        open_then_fold:
                          count: 0
                          chances: 0
                          rate: null
                    - zone: orange
                      hands: 1
                      share: 1.0
                      net_bb: -10.0
                      stats:
                        vpip:
                          count: 1
                          chances: 1
                          rate: 1.0
                        pfr:
                          count: 1
                          chances: 1
                          rate: 1.0
                        three_bet:
                          count: 0
                          chances: 0
                          rate: null
                        steal:
                          count: 1
                          chances: 1
                          rate: 1.0
                        fold_to_steal:
                          count: 0
                          chances: 0
                          rate: null
                        open_shove:
                          count: 1
                          chances: 1
                          rate: 1.0
                        open_then_fold:
                          count: 0
                          chances: 0
                          rate: null
                    - zone: red
                      hands: 0
                      share: 0.0
                      net_bb: 0.0
                      stats:
                        vpip:
                          count: 0
                          chances: 0
                          rate: null
                        pfr:
                          count: 0
                          chances: 0
                          rate: null
                        three_bet:
                          count: 0
                          chances: 0
                          rate: null
                        steal:
                          count: 0
                          chances: 0
                          rate: null
                        fold_to_steal:
                          count: 0
                          chances: 0
                          rate: null
                        open_shove:
                          count: 0
                          chances: 0
                          rate: null
                        open_then_fold:
                          count: 0
                          chances: 0
                          rate: null
                    - zone: dead
                      hands: 0
                      share: 0.0
                      net_bb: 0.0
                      stats:
                        vpip:
                          count: 0
                          chances: 0
                          rate: null
                        pfr:
                          count: 0
                          chances: 0
                          rate: null
                        three_bet:
                          count: 0
                          chances: 0
                          rate: null
                        steal:
                          count: 0
                          chances: 0
                          rate: null
                        fold_to_steal:
                          count: 0
                          chances: 0
                          rate: null
                        open_shove:
                          count: 0
                          chances: 0
                          rate: null
                        open_then_fold:
                          count: 0
                          chances: 0
                          rate: null
                    by_position:
                    - position: BTN
                      hands: 1
                      share: 1.0
                      net_bb: -10.0
                      stats:
                        vpip:
                          count: 1
                          chances: 1
                          rate: 1.0
                        pfr:
                          count: 1
                          chances: 1
                          rate: 1.0
                        three_bet:
                          count: 0
                          chances: 0
                          rate: null
                        steal:
                          count: 1
                          chances: 1
                          rate: 1.0
                        fold_to_steal:
                          count: 0
                          chances: 0
                          rate: null
                        open_shove:
                          count: 1
                          chances: 1
                          rate: 1.0
                        open_then_fold:
                          count: 0
                          chances: 0
                          rate: null
                  summary: One lost all-in
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/running-sessions/:
    get:
      operationId: running_sessions_list
      description: Sessions that have started and not ended. They have no result,
        and are in no figure until they finish.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - name: updated_since
        in: query
        required: false
        description: Only what changed at or after this time.
        schema:
          type: string
          format: date-time
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - running-sessions
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRunningSessionList'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    post:
      operationId: running_sessions_create
      description: Start a session. It takes its place in the quota now; with none
        left, 403 `session_limit`.
      tags:
      - running-sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SessionStartRequest'
            examples:
              Cash:
                value:
                  kind: cash
                  room: Clube Aurora
                  currency: BRL
                  buy_in: '200.00'
                  stakes: 1/2
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RunningSession'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/running-sessions/{id}/:
    get:
      operationId: running_sessions_retrieve
      description: Sessions that have started and not ended. They have no result,
        and are in no figure until they finish.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - running-sessions
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RunningSession'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    patch:
      operationId: running_sessions_partial_update
      description: Correct how it started.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - running-sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedRunningSessionRequest'
            examples:
              Cash:
                value:
                  kind: cash
                  room: Clube Aurora
                  currency: BRL
                  buy_in: '200.00'
                  stakes: 1/2
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RunningSession'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
    delete:
      operationId: running_sessions_destroy
      description: Sessions that have started and not ended. They have no result,
        and are in no figure until they finish.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - running-sessions
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/running-sessions/{id}/finish/:
    post:
      operationId: running_sessions_finish_create
      description: Make it a session with the same id. Finishing again changes nothing,
        and gets that session with 200.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$
        required: true
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - running-sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SessionEndRequest'
            examples:
              Cash:
                value:
                  cash_out: '345.00'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedSession'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedSession'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/running-sessions/{id}/rebuys/:
    post:
      operationId: running_sessions_rebuys_create
      description: Add a rebuy or a re-entry. One whose `id` is already there adds
        nothing, and gets 200.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$
        required: true
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - running-sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RebuyRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RunningSession'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RunningSession'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/running-sessions/{id}/rebuys/{rebuy}/:
    delete:
      operationId: running_sessions_rebuys_destroy
      description: Take a rebuy back.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$
        required: true
      - in: path
        name: rebuy
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - running-sessions
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/screen-names/:
    get:
      operationId: screen_names_list
      description: Your PokerStars names, for summaries that do not say whose they
        are. Hands prove a name without this.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - name: updated_since
        in: query
        required: false
        description: Only what changed at or after this time.
        schema:
          type: string
          format: date-time
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - screen-names
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedScreenNameList'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    post:
      operationId: screen_names_create
      description: Your PokerStars names, for summaries that do not say whose they
        are. Hands prove a name without this.
      tags:
      - screen-names
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScreenNameRequest'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScreenName'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/screen-names/{id}/:
    get:
      operationId: screen_names_retrieve
      description: Your PokerStars names, for summaries that do not say whose they
        are. Hands prove a name without this.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this screen name.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - screen-names
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScreenName'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    delete:
      operationId: screen_names_destroy
      description: Your PokerStars names, for summaries that do not say whose they
        are. Hands prove a name without this.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this screen name.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - screen-names
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/sessions/:
    get:
      operationId: sessions_list
      description: Cash sessions and tournaments that were logged, imported from a
        table, or played on a game night.
      parameters:
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first day.
      - in: query
        name: game
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - in: query
        name: kind
        schema:
          enum:
          - cash
          - tournament
          type: string
          x-spec-enum-id: 16226bf8ec1d8330
          minLength: 1
        description: |-
          * `cash` - cash
          * `tournament` - tournament
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: room
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Words in the room, game, stakes, notes or tournament number.
      - in: query
        name: stakes
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last day.
      - name: updated_since
        in: query
        required: false
        description: Only what changed at or after this time.
        schema:
          type: string
          format: date-time
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - sessions
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSessionList'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    post:
      operationId: sessions_create
      description: Log a session. On the Free plan it takes one of ten places; with
        none left, 403 `session_limit`.
      tags:
      - sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SessionRequest'
            examples:
              Cash:
                value:
                  room: Clube Aurora
                  currency: BRL
                  started_at: '2026-03-10T20:00:00'
                  kind: cash
                  buy_in: '200.00'
                  cash_out: '345.00'
                  minutes: 210
                  stakes: 1/2
              Tournament:
                value:
                  room: Clube Aurora
                  currency: BRL
                  started_at: '2026-03-10T20:00:00'
                  kind: tournament
                  buy_in: '50.00'
                  fee: '5.00'
                  reentries: 1
                  prize: '300.00'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedSession'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/sessions/{id}/:
    get:
      operationId: sessions_retrieve
      description: Cash sessions and tournaments that were logged, imported from a
        table, or played on a game night.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this session.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - sessions
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    patch:
      operationId: sessions_partial_update
      description: Correct a session. The money of one that follows a game night is
        corrected in the night.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this session.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSessionRequest'
            examples:
              Cash:
                value:
                  room: Clube Aurora
                  currency: BRL
                  started_at: '2026-03-10T20:00:00'
                  kind: cash
                  buy_in: '200.00'
                  cash_out: '345.00'
                  minutes: 210
                  stakes: 1/2
              Tournament:
                value:
                  room: Clube Aurora
                  currency: BRL
                  started_at: '2026-03-10T20:00:00'
                  kind: tournament
                  buy_in: '50.00'
                  fee: '5.00'
                  reentries: 1
                  prize: '300.00'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedSession'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
    delete:
      operationId: sessions_destroy
      description: Cash sessions and tournaments that were logged, imported from a
        table, or played on a game night.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this session.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - sessions
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/sessions/{id}/counted/:
    put:
      operationId: sessions_counted_update
      description: Where it overlaps imported hands, choose whether the bankroll counts
        the session, the hands or both.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this session.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CountedRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedSession'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/sessions/export/:
    get:
      operationId: sessions_export_retrieve
      description: Sessions as CSV, for a spreadsheet in the user's language.
      parameters:
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first day.
      - in: query
        name: game
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - in: query
        name: kind
        schema:
          enum:
          - cash
          - tournament
          type: string
          x-spec-enum-id: 16226bf8ec1d8330
          minLength: 1
        description: |-
          * `cash` - cash
          * `tournament` - tournament
      - in: query
        name: room
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Words in the room, game, stakes, notes or tournament number.
      - in: query
        name: stakes
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last day.
      tags:
      - sessions
      security:
      - token: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
                format: binary
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /api/v1/sessions/import/:
    post:
      operationId: sessions_import_create
      description: |-
        Import a table, whole or not at all. A dry run answers 200.

        Our own exports, SharkScope's, Poker Bankroll Tracker's and Left Pocket's are known by their headers.
        Any other is refused with `mapping_required`, its `headings` and a `suggested_mapping`.
      tags:
      - sessions
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/SessionImportRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedSessions'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedSessions'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/sessions/import/jobs/:
    post:
      operationId: sessions_import_jobs_create
      description: '`POST sessions/import/` for a large table. The job''s result is
        that route''s reply.'
      tags:
      - sessions
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/SessionImportRequest'
        required: true
      security:
      - token: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/sessions/last-values/:
    get:
      operationId: sessions_last_values_retrieve
      description: What to fill a new session's form with.
      tags:
      - sessions
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LastValues'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
      parameters:
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
  /api/v1/sessions/simulation/:
    get:
      operationId: sessions_simulation_retrieve
      description: Draw more sessions from the player's own history. The same seed
        gives the same answer.
      parameters:
      - in: query
        name: bankroll
        schema:
          type: string
          format: decimal
          example: '12.50'
        description: For the risk of ruin.
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first day.
      - in: query
        name: game
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - in: query
        name: horizon
        schema:
          type: integer
          minimum: 1
          default: 100
        description: How many sessions ahead.
      - in: query
        name: kind
        schema:
          enum:
          - cash
          - tournament
          type: string
          x-spec-enum-id: 16226bf8ec1d8330
          minLength: 1
        description: |-
          * `cash` - cash
          * `tournament` - tournament
      - in: query
        name: room
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Words in the room, game, stakes, notes or tournament number.
      - in: query
        name: seed
        schema:
          type: integer
          maximum: 4294967296
          minimum: 0
          format: int64
          default: 0
      - in: query
        name: source
        schema:
          enum:
          - sessions
          - imports
          - all
          type: string
          x-spec-enum-id: d9e96cfb5681a7a5
          minLength: 1
        description: |-
          What to draw on. By default logged `sessions` if there are ten, and otherwise `all`.

          * `sessions` - sessions
          * `imports` - imports
          * `all` - all
      - in: query
        name: stakes
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last day.
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - sessions
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Simulation'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/sessions/stats/:
    get:
      operationId: sessions_stats_retrieve
      description: 'Totals, risk, the curve and breakdowns, in one currency: by default
        the one most played.'
      parameters:
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first day.
      - in: query
        name: game
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - in: query
        name: kind
        schema:
          enum:
          - cash
          - tournament
          type: string
          x-spec-enum-id: 16226bf8ec1d8330
          minLength: 1
        description: |-
          * `cash` - cash
          * `tournament` - tournament
      - in: query
        name: room
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Words in the room, game, stakes, notes or tournament number.
      - in: query
        name: stakes
        schema:
          type: string
          minLength: 1
          maxLength: 200
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last day.
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - sessions
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SessionStatistics'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/settlements/calculate/:
    post:
      operationId: settlements_calculate_create
      description: Who pays whom, in the fewest transfers. Nothing that is sent is
        stored or logged.
      tags:
      - settlements
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CalculationRequest'
            examples:
              TypedRows:
                value:
                  currency: BRL
                  players:
                  - name: Ana
                    buy_in: '50'
                    cash_out: '95'
                  - name: Bia
                    buy_in: '50'
                    cash_out: '20'
                  - name: Caio
                    buy_in: '100'
                    cash_out: '85'
                summary: Typed rows
              ALedgerInCents:
                value:
                  currency: BRL
                  chip_value: '0.01'
                  ledger: |-
                    player_nickname,buy_in,net
                    Ana,5000,3000
                    Bia,5000,-3000
                summary: A ledger in cents
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CalculationRequest'
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Settlement'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /api/v1/shared/{token}/:
    get:
      operationId: shared_retrieve
      description: The night or tab that a share link opens.
      parameters:
      - in: path
        name: token
        schema:
          type: string
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - shared
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Shared'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/shared/{token}/live/:
    get:
      operationId: shared_live_retrieve
      description: The live night that a share link opens. Once it is closed, `shared/{token}/`
        has it instead.
      parameters:
      - in: path
        name: token
        schema:
          type: string
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - shared
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveBoard'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/shared/{token}/transfers/{transfer_id}/claim/:
    put:
      operationId: shared_transfers_claim_update
      description: Say “I paid”, for the host to confirm. It replaces the transfer's
        earlier claim.
      parameters:
      - in: path
        name: token
        schema:
          type: string
        required: true
      - in: path
        name: transfer_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - shared
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClaimRequest'
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Shared'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
    delete:
      operationId: shared_transfers_claim_destroy
      description: Take a claim back.
      parameters:
      - in: path
        name: token
        schema:
          type: string
        required: true
      - in: path
        name: transfer_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - shared
      security:
      - {}
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /api/v1/shared/{token}/transfers/{transfer_id}/qr/:
    get:
      operationId: shared_transfers_qr_retrieve
      description: A transfer's Pix code as a QR code, while the transfer is due.
      parameters:
      - in: path
        name: token
        schema:
          type: string
        required: true
      - in: path
        name: transfer_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - shared
      security:
      - {}
      responses:
        '200':
          content:
            image/png:
              schema:
                type: string
                format: binary
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /api/v1/statement/:
    get:
      operationId: statement_retrieve
      description: What the final tournaments cost and paid, in one currency.
      parameters:
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
        description: By default, the one most played.
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first day, in the user's time zone. A tournament belongs
          to the day on which it ended.
      - in: query
        name: room
        schema:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          x-spec-enum-id: d450e7fc5cf66485
          minLength: 1
        description: |-
          * `pokerstars.com` - pokerstars.com
          * `pokerstars.es` - pokerstars.es
          * `pokerstars.it` - pokerstars.it
          * `betfair` - betfair
          * `ggpoker` - ggpoker
          * `coinpoker` - coinpoker
          * `winamax` - winamax
          * `888poker` - 888poker
          * `ipoker` - ipoker
          * `wpn` - wpn
          * `partypoker` - partypoker
      - in: query
        name: table_size
        schema:
          type: integer
          maximum: 10
          minimum: 2
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last day, in the user's time zone. A tournament belongs to
          the day on which it ended.
      - in: query
        name: tournament_format
        schema:
          enum:
          - mtt
          - satellite
          - spin
          - sit_and_go
          - battle_royale
          - flip_and_go
          - bonus
          - unclassified
          - sit_and_go_without_spins
          - single_table
          type: string
          x-spec-enum-id: 5897059770c0a2d2
          minLength: 1
        description: |-
          `sit_and_go` takes in Battle Royale but not Spins; `single_table` takes in neither.

          * `mtt` - mtt
          * `satellite` - satellite
          * `spin` - spin
          * `sit_and_go` - sit_and_go
          * `battle_royale` - battle_royale
          * `flip_and_go` - flip_and_go
          * `bonus` - bonus
          * `unclassified` - unclassified
          * `sit_and_go_without_spins` - sit_and_go_without_spins
          * `single_table` - single_table
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - statement
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Statement'
              examples:
                TwoTournaments:
                  value:
                    currency: USD
                    currencies:
                    - USD
                    - EUR
                    totals:
                      tournaments: 2
                      investment: '11.00'
                      returned: '14.20'
                      result: '3.20'
                      bonus: '0.00'
                      roi: 0.2909
                      itm: 0.5
                      itm_unknown: 0
                      itm_range:
                      - 0.5
                      - 0.5
                      cash: '14.20'
                      prizes: '14.20'
                      bounties: '0.00'
                      cash_unsplit: '0.00'
                      tickets: '0.00'
                      in_the_money: 1
                      abi: '5.50'
                    coverage:
                      final: 2
                      pending: 1
                      excluded: 0
                      pending_cost_unknown: 0
                      without_currency: 0
                      pending_investment: '5.50'
                      pending_returned: '0.00'
                      pending_result: '-5.50'
                      pending_estimated: 0
                      pending_estimate: '0.00'
                    curve:
                    - date: '2026-03-01'
                      result: '3.20'
                      cumulative: '3.20'
                    by_format:
                    - format: mtt
                      label: MTT
                      tournaments: 2
                      investment: '11.00'
                      returned: '14.20'
                      result: '3.20'
                      bonus: '0.00'
                      roi: 0.2909
                      itm: 0.5
                      itm_unknown: 0
                      itm_range:
                      - 0.5
                      - 0.5
                    by_buy_in:
                    - buy_in: '5.50'
                      tournaments: 2
                      investment: '11.00'
                      returned: '14.20'
                      result: '3.20'
                      bonus: '0.00'
                      roi: 0.2909
                      itm: 0.5
                      itm_unknown: 0
                      itm_range:
                      - 0.5
                      - 0.5
                    by_table_size: []
                    by_month:
                    - month: 2026-03
                      tournaments: 2
                      investment: '11.00'
                      returned: '14.20'
                      result: '3.20'
                      bonus: '0.00'
                      roi: 0.2909
                      itm: 0.5
                      itm_unknown: 0
                      itm_range:
                      - 0.5
                      - 0.5
                    by_week:
                    - week: '2026-02-23'
                      tournaments: 2
                      investment: '11.00'
                      returned: '14.20'
                      result: '3.20'
                      bonus: '0.00'
                      roi: 0.2909
                      itm: 0.5
                      itm_unknown: 0
                      itm_range:
                      - 0.5
                      - 0.5
                    days:
                    - date: '2026-03-01'
                      buy_ins: 0.58
                      flagged: false
                      tournaments: 2
                      investment: '11.00'
                      returned: '14.20'
                      result: '3.20'
                      bonus: '0.00'
                      roi: 0.2909
                      itm: 0.5
                      itm_unknown: 0
                      itm_range:
                      - 0.5
                      - 0.5
                  summary: Two tournaments
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/statement/risk/:
    get:
      operationId: statement_risk_retrieve
      description: Drawdowns, runs without a cash and how sure the ROI is, for the
        tournaments of the same statement.
      parameters:
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
        description: By default, the one most played.
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first day, in the user's time zone. A tournament belongs
          to the day on which it ended.
      - in: query
        name: room
        schema:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          x-spec-enum-id: d450e7fc5cf66485
          minLength: 1
        description: |-
          * `pokerstars.com` - pokerstars.com
          * `pokerstars.es` - pokerstars.es
          * `pokerstars.it` - pokerstars.it
          * `betfair` - betfair
          * `ggpoker` - ggpoker
          * `coinpoker` - coinpoker
          * `winamax` - winamax
          * `888poker` - 888poker
          * `ipoker` - ipoker
          * `wpn` - wpn
          * `partypoker` - partypoker
      - in: query
        name: table_size
        schema:
          type: integer
          maximum: 10
          minimum: 2
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last day, in the user's time zone. A tournament belongs to
          the day on which it ended.
      - in: query
        name: tournament_format
        schema:
          enum:
          - mtt
          - satellite
          - spin
          - sit_and_go
          - battle_royale
          - flip_and_go
          - bonus
          - unclassified
          - sit_and_go_without_spins
          - single_table
          type: string
          x-spec-enum-id: 5897059770c0a2d2
          minLength: 1
        description: |-
          `sit_and_go` takes in Battle Royale but not Spins; `single_table` takes in neither.

          * `mtt` - mtt
          * `satellite` - satellite
          * `spin` - spin
          * `sit_and_go` - sit_and_go
          * `battle_royale` - battle_royale
          * `flip_and_go` - flip_and_go
          * `bonus` - bonus
          * `unclassified` - unclassified
          * `sit_and_go_without_spins` - sit_and_go_without_spins
          * `single_table` - single_table
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - statement
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Risk'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/stats/:
    get:
      operationId: stats_retrieve
      description: How you play and what you win, in all and by position and depth.
        Needs Pro.
      parameters:
      - in: query
        name: big_blind
        schema:
          type: string
          format: decimal
          example: '12.50'
        description: The stakes.
      - in: query
        name: buy_in_max
        schema:
          type: string
          format: decimal
          example: '12.50'
      - in: query
        name: buy_in_min
        schema:
          type: string
          format: decimal
          example: '12.50'
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
      - in: query
        name: depth
        schema:
          type: array
          items:
            enum:
            - 0-10
            - 10-15
            - 15-25
            - 25-40
            - 40-75
            - 75-150
            - over-150
            type: string
            description: |-
              * `0-10` - 0-10
              * `10-15` - 10-15
              * `15-25` - 15-25
              * `25-40` - 25-40
              * `40-75` - 40-75
              * `75-150` - 75-150
              * `over-150` - over-150
            x-spec-enum-id: e692559dd07a937b
        description: The effective stack at the first decision, in big blinds. A band
          takes in its upper end.
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first day, in the user's time zone. A tournament belongs
          to the day on which it ended.
      - in: query
        name: game
        schema:
          enum:
          - holdem
          - omaha
          - short_deck
          - stud
          - draw
          - other
          type: string
          x-spec-enum-id: 559faf7b52e20904
          minLength: 1
        description: |-
          * `holdem` - holdem
          * `omaha` - omaha
          * `short_deck` - short_deck
          * `stud` - stud
          * `draw` - draw
          * `other` - other
      - in: query
        name: kind
        schema:
          enum:
          - tournament
          - cash
          type: string
          x-spec-enum-id: 16226bf8ec1d8330
          minLength: 1
        description: |-
          By default, `tournament`.

          * `tournament` - tournament
          * `cash` - cash
      - in: query
        name: position
        schema:
          type: array
          items:
            enum:
            - UTG
            - UTG+1
            - UTG+2
            - UTG+3
            - LJ
            - HJ
            - CO
            - BTN
            - SB
            - BB
            type: string
            description: |-
              * `UTG` - UTG
              * `UTG+1` - UTG+1
              * `UTG+2` - UTG+2
              * `UTG+3` - UTG+3
              * `LJ` - LJ
              * `HJ` - HJ
              * `CO` - CO
              * `BTN` - BTN
              * `SB` - SB
              * `BB` - BB
            x-spec-enum-id: f5a62969bcc204a7
      - in: query
        name: room
        schema:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          x-spec-enum-id: d450e7fc5cf66485
          minLength: 1
        description: |-
          * `pokerstars.com` - pokerstars.com
          * `pokerstars.es` - pokerstars.es
          * `pokerstars.it` - pokerstars.it
          * `betfair` - betfair
          * `ggpoker` - ggpoker
          * `coinpoker` - coinpoker
          * `winamax` - winamax
          * `888poker` - 888poker
          * `ipoker` - ipoker
          * `wpn` - wpn
          * `partypoker` - partypoker
      - in: query
        name: table_size
        schema:
          type: integer
          maximum: 10
          minimum: 2
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last day, in the user's time zone. A tournament belongs to
          the day on which it ended.
      - in: query
        name: tournament_format
        schema:
          enum:
          - mtt
          - satellite
          - spin
          - sit_and_go
          - battle_royale
          - flip_and_go
          - bonus
          - unclassified
          - sit_and_go_without_spins
          - single_table
          type: string
          x-spec-enum-id: 5897059770c0a2d2
          minLength: 1
        description: |-
          `sit_and_go` takes in Spins and Battle Royale; `sit_and_go_without_spins` is the statement's Sit & Go; `single_table` takes in neither.

          * `mtt` - mtt
          * `satellite` - satellite
          * `spin` - spin
          * `sit_and_go` - sit_and_go
          * `battle_royale` - battle_royale
          * `flip_and_go` - flip_and_go
          * `bonus` - bonus
          * `unclassified` - unclassified
          * `sit_and_go_without_spins` - sit_and_go_without_spins
          * `single_table` - single_table
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - stats
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/stats/grid/:
    get:
      operationId: stats_grid_retrieve
      description: How you played each starting hand of Hold'em, and what it won.
        Needs Pro.
      parameters:
      - in: query
        name: big_blind
        schema:
          type: string
          format: decimal
          example: '12.50'
        description: The stakes.
      - in: query
        name: buy_in_max
        schema:
          type: string
          format: decimal
          example: '12.50'
      - in: query
        name: buy_in_min
        schema:
          type: string
          format: decimal
          example: '12.50'
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
      - in: query
        name: depth
        schema:
          type: array
          items:
            enum:
            - 0-10
            - 10-15
            - 15-25
            - 25-40
            - 40-75
            - 75-150
            - over-150
            type: string
            description: |-
              * `0-10` - 0-10
              * `10-15` - 10-15
              * `15-25` - 15-25
              * `25-40` - 25-40
              * `40-75` - 40-75
              * `75-150` - 75-150
              * `over-150` - over-150
            x-spec-enum-id: e692559dd07a937b
        description: The effective stack at the first decision, in big blinds. A band
          takes in its upper end.
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first day, in the user's time zone. A tournament belongs
          to the day on which it ended.
      - in: query
        name: kind
        schema:
          enum:
          - tournament
          - cash
          type: string
          x-spec-enum-id: 16226bf8ec1d8330
          minLength: 1
        description: |-
          By default, `tournament`.

          * `tournament` - tournament
          * `cash` - cash
      - in: query
        name: position
        schema:
          type: array
          items:
            enum:
            - UTG
            - UTG+1
            - UTG+2
            - UTG+3
            - LJ
            - HJ
            - CO
            - BTN
            - SB
            - BB
            type: string
            description: |-
              * `UTG` - UTG
              * `UTG+1` - UTG+1
              * `UTG+2` - UTG+2
              * `UTG+3` - UTG+3
              * `LJ` - LJ
              * `HJ` - HJ
              * `CO` - CO
              * `BTN` - BTN
              * `SB` - SB
              * `BB` - BB
            x-spec-enum-id: f5a62969bcc204a7
      - in: query
        name: room
        schema:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          x-spec-enum-id: d450e7fc5cf66485
          minLength: 1
        description: |-
          * `pokerstars.com` - pokerstars.com
          * `pokerstars.es` - pokerstars.es
          * `pokerstars.it` - pokerstars.it
          * `betfair` - betfair
          * `ggpoker` - ggpoker
          * `coinpoker` - coinpoker
          * `winamax` - winamax
          * `888poker` - 888poker
          * `ipoker` - ipoker
          * `wpn` - wpn
          * `partypoker` - partypoker
      - in: query
        name: table_size
        schema:
          type: integer
          maximum: 10
          minimum: 2
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last day, in the user's time zone. A tournament belongs to
          the day on which it ended.
      - in: query
        name: tournament_format
        schema:
          enum:
          - mtt
          - satellite
          - spin
          - sit_and_go
          - battle_royale
          - flip_and_go
          - bonus
          - unclassified
          - sit_and_go_without_spins
          - single_table
          type: string
          x-spec-enum-id: 5897059770c0a2d2
          minLength: 1
        description: |-
          `sit_and_go` takes in Spins and Battle Royale; `sit_and_go_without_spins` is the statement's Sit & Go; `single_table` takes in neither.

          * `mtt` - mtt
          * `satellite` - satellite
          * `spin` - spin
          * `sit_and_go` - sit_and_go
          * `battle_royale` - battle_royale
          * `flip_and_go` - flip_and_go
          * `bonus` - bonus
          * `unclassified` - unclassified
          * `sit_and_go_without_spins` - sit_and_go_without_spins
          * `single_table` - single_table
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - stats
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Grid'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/study-items/:
    get:
      operationId: study_items_list
      description: The study queue, the latest additions first. `POST tournaments/{id}/study/`
        fills it.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: studied
        schema:
          type: boolean
          nullable: true
      - in: query
        name: tournament
        schema:
          type: string
          format: uuid
      - name: updated_since
        in: query
        required: false
        description: Only what changed at or after this time.
        schema:
          type: string
          format: date-time
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - study-items
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedStudyItemList'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    post:
      operationId: study_items_create
      description: Queue any hand that you played, in a tournament or at a cash table.
        Needs Max.
      tags:
      - study-items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HandToQueueRequest'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StudyItem'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/study-items/{id}/:
    get:
      operationId: study_items_retrieve
      description: A queued hand, street by street, with pot odds, equities and its
        push/fold grade.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this study item.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - study-items
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StudiedHand'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    patch:
      operationId: study_items_partial_update
      description: Annotate it, or mark it studied. Both survive re-imports. Writing
        a note needs Max.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this study item.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - study-items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedStudyChangeRequest'
            examples:
              AnnotateAndMark:
                value:
                  note: Push any ace here.
                  studied: true
                summary: Annotate and mark
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StudyItem'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
    delete:
      operationId: study_items_destroy
      description: Take it off the queue, with its note.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this study item.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - study-items
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/study-plan/:
    get:
      operationId: study_plan_retrieve
      description: The three costliest kinds of mistake across your reviewed tournaments.
        Needs Max.
      tags:
      - study-plan
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StudyPlan'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
      parameters:
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
  /api/v1/tabs/:
    get:
      operationId: tabs_list
      description: Plans that settle several nights of a group at once, in place of
        those nights' unpaid transfers.
      parameters:
      - in: query
        name: currency
        schema:
          type: string
      - in: query
        name: group
        schema:
          type: string
          format: uuid
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - name: updated_since
        in: query
        required: false
        description: Only what changed at or after this time.
        schema:
          type: string
          format: date-time
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - tabs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTabList'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    post:
      operationId: tabs_create
      description: Settle the unpaid debts of several nights in one plan, with a share
        link of its own.
      tags:
      - tabs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTabRequest'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tab'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/tabs/{id}/:
    get:
      operationId: tabs_retrieve
      description: Plans that settle several nights of a group at once, in place of
        those nights' unpaid transfers.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this tab.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - tabs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tab'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    delete:
      operationId: tabs_destroy
      description: Plans that settle several nights of a group at once, in place of
        those nights' unpaid transfers.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this tab.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - tabs
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/tabs/{id}/share/:
    post:
      operationId: tabs_share_create
      description: Make a new share link. The old one stops working.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this tab.
        required: true
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - tabs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tab'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
    delete:
      operationId: tabs_share_destroy
      description: End the share link.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this tab.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - tabs
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/tabs/{id}/transfers/{transfer_id}/:
    patch:
      operationId: tabs_transfers_partial_update
      description: Mark a transfer as paid, whole or in part, or as unpaid. Sending
        it again records nothing more.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this tab.
        required: true
      - in: path
        name: transfer_id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - tabs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPaidRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tab'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/tabs/{id}/transfers/{transfer_id}/claim/confirm/:
    post:
      operationId: tabs_transfers_claim_confirm_create
      description: Record as paid what a guest says they paid.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this tab.
        required: true
      - in: path
        name: transfer_id
        schema:
          type: string
          format: uuid
        required: true
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - tabs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClaimConfirmationRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tab'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/tabs/{id}/transfers/{transfer_id}/claim/reject/:
    post:
      operationId: tabs_transfers_claim_reject_create
      description: Say that what a guest claims to have paid has not arrived.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this tab.
        required: true
      - in: path
        name: transfer_id
        schema:
          type: string
          format: uuid
        required: true
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - tabs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tab'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/tags/:
    get:
      operationId: tags_list
      description: The tags in use, the most used first.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - tags
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTagList'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/tournaments/:
    get:
      operationId: tournaments_list
      description: Tournaments, and how many of them count. Freerolls with no hands
        are left out unless asked for.
      parameters:
      - in: query
        name: buy_in
        schema:
          type: string
          format: decimal
          example: '12.50'
        description: The initial entry, in the tournament's own currency.
      - in: query
        name: buy_in_max
        schema:
          type: string
          format: decimal
          example: '12.50'
      - in: query
        name: buy_in_min
        schema:
          type: string
          format: decimal
          example: '12.50'
      - in: query
        name: confirmed_by
        schema:
          enum:
          - hand
          - audit
          - none
          type: string
          x-spec-enum-id: 5073bc375a517654
          minLength: 1
        description: |-
          * `hand` - hand
          * `audit` - audit
          * `none` - none
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
      - in: query
        name: field
        schema:
          type: integer
          maximum: 100000000
          minimum: 1
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first day, in the user's time zone. A tournament belongs
          to the day on which it ended.
      - in: query
        name: note
        schema:
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[-a-zA-Z0-9_]+$
        description: The code of one of its notes, such as `files_disagree`.
      - in: query
        name: ordering
        schema:
          enum:
          - -ended_at
          - ended_at
          - -result
          - result
          - -buy_in
          - buy_in
          - -investment
          - place
          - -field
          - -hands
          - name
          - room
          - format
          - started_at
          - -started_at
          - -name
          - -room
          - -format
          - -place
          - field
          - investment
          - hands
          type: string
          x-spec-enum-id: 060a797f884734de
          minLength: 1
        description: |-
          A minus sign descends. The default is `-ended_at`.

          * `-ended_at` - -ended_at
          * `ended_at` - ended_at
          * `-result` - -result
          * `result` - result
          * `-buy_in` - -buy_in
          * `buy_in` - buy_in
          * `-investment` - -investment
          * `place` - place
          * `-field` - -field
          * `-hands` - -hands
          * `name` - name
          * `room` - room
          * `format` - format
          * `started_at` - started_at
          * `-started_at` - -started_at
          * `-name` - -name
          * `-room` - -room
          * `-format` - -format
          * `-place` - -place
          * `field` - field
          * `investment` - investment
          * `hands` - hands
      - in: query
        name: outcome
        schema:
          enum:
          - profit
          - loss
          - even
          - itm
          - no_cash
          - undetermined
          type: string
          x-spec-enum-id: 668875d26cd4935e
          minLength: 1
        description: |-
          Among final tournaments.

          * `profit` - profit
          * `loss` - loss
          * `even` - even
          * `itm` - itm
          * `no_cash` - no_cash
          * `undetermined` - undetermined
      - in: query
        name: page
        schema:
          type: integer
      - in: query
        name: page_size
        schema:
          type: integer
        description: Up to 500.
      - in: query
        name: room
        schema:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          x-spec-enum-id: d450e7fc5cf66485
          minLength: 1
        description: |-
          * `pokerstars.com` - pokerstars.com
          * `pokerstars.es` - pokerstars.es
          * `pokerstars.it` - pokerstars.it
          * `betfair` - betfair
          * `ggpoker` - ggpoker
          * `coinpoker` - coinpoker
          * `winamax` - winamax
          * `888poker` - 888poker
          * `ipoker` - ipoker
          * `wpn` - wpn
          * `partypoker` - partypoker
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Part of the name, the number or the label.
      - in: query
        name: show_hidden
        schema:
          type: boolean
        description: Add the freerolls that have no hands.
      - in: query
        name: status
        schema:
          enum:
          - final
          - pending
          - excluded
          type: string
          x-spec-enum-id: 3cdde9b0f97eacb4
          minLength: 1
        description: |-
          * `final` - final
          * `pending` - pending
          * `excluded` - excluded
      - in: query
        name: table_size
        schema:
          type: integer
          maximum: 10
          minimum: 2
      - in: query
        name: tag
        schema:
          type: string
          minLength: 1
          maxLength: 40
        description: A whole tag. Case and accents do not matter.
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last day, in the user's time zone. A tournament belongs to
          the day on which it ended.
      - in: query
        name: totals
        schema:
          type: boolean
          default: false
        description: Add the result, ROI and ITM in each currency.
      - in: query
        name: tournament_format
        schema:
          enum:
          - mtt
          - satellite
          - spin
          - sit_and_go
          - battle_royale
          - flip_and_go
          - bonus
          - unclassified
          - sit_and_go_without_spins
          - single_table
          type: string
          x-spec-enum-id: 5897059770c0a2d2
          minLength: 1
        description: |-
          `sit_and_go` takes in Spins and Battle Royale; `sit_and_go_without_spins` is the statement's Sit & Go; `single_table` takes in neither.

          * `mtt` - mtt
          * `satellite` - satellite
          * `spin` - spin
          * `sit_and_go` - sit_and_go
          * `battle_royale` - battle_royale
          * `flip_and_go` - flip_and_go
          * `bonus` - bonus
          * `unclassified` - unclassified
          * `sit_and_go_without_spins` - sit_and_go_without_spins
          * `single_table` - single_table
      - in: query
        name: updated_since
        schema:
          type: string
          format: date-time
        description: Only what changed at or after this time.
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/tournaments/{id}/hands/:
    get:
      operationId: tournaments_hands_list
      description: All of a tournament's hands, in playing order.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: page
        schema:
          type: integer
      - in: query
        name: page_size
        schema:
          type: integer
        description: Up to 500.
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HandPage'
              examples:
                OneLostAll-in:
                  value:
                    count: 1
                    next: null
                    previous: null
                    results:
                    - id: 5b0e7c1a92d45f6e8a31c07d4e9f2b68-4001001
                      number: '4001001'
                      n: 1
                      stack: 200
                      stack_bb: 10.0
                      zone: orange
                      net: -200
                      net_bb: -10.0
                      tournament: 5b0e7c1a-92d4-5f6e-8a31-c07d4e9f2b68
                      played_at: '2026-03-01T21:00:00-03:00'
                      game: holdem
                      has_replay: true
                      level: I
                      table: '1'
                      small_blind: 10
                      big_blind: 20
                      ante: 0
                      board:
                      - 2c
                      - 7d
                      - Js
                      - 9h
                      - 4c
                      cards:
                      - Ah
                      - Kh
                      position: BTN
                      effective_stack_bb: 10.0
                      m: 6.67
                      situation: all_in
                    notes: []
                  summary: One lost all-in
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/tournaments/{id}/note/:
    get:
      operationId: tournaments_note_retrieve
      description: Its tags and note. Both are empty until something is written.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Note'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    put:
      operationId: tournaments_note_update
      description: Replace its tags and note, on any plan. They outlive re-imports.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WriteNoteRequest'
            examples:
              TagsAndANote:
                value:
                  tags:
                  - Bubble
                  - ICM
                  note: Too loose.
                summary: Tags and a note
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Note'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
    delete:
      operationId: tournaments_note_destroy
      description: Delete its tags and note.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/tournaments/{id}/ohh/:
    get:
      operationId: tournaments_ohh_retrieve
      description: All of a tournament's hands in Open Hand History, for other tools.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '200':
          content:
            text/plain:
              schema:
                type: string
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /api/v1/tournaments/{id}/review/:
    get:
      operationId: tournaments_review_retrieve
      description: The stack chart, all-in luck, zones, crucial hands and x-ray of
        a tournament. Needs Pro.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
              examples:
                OneLostAll-in:
                  value:
                    hands:
                    - id: 5b0e7c1a92d45f6e8a31c07d4e9f2b68-4001001
                      number: '4001001'
                      n: 1
                      stack: 200
                      stack_bb: 10.0
                      zone: orange
                      net: -200
                      net_bb: -10.0
                      big_blind: 20
                      m: 6.67
                      short: true
                      all_in:
                        expected_net: -15.14
                        actual_net: -200
                        difference: -184.86
                        expected_bb: -0.76
                        actual_bb: -10.0
                        difference_bb: -9.24
                        equity: 0.4621
                      luck_free_stack: 200.0
                      luck_free_stack_bb: 10.0
                      adjusted:
                        expected_net: -15.14
                        actual_net: -200
                        difference: -184.86
                        expected_bb: -0.76
                        actual_bb: -10.0
                        difference_bb: -9.24
                        outcomes:
                        - net: -200
                          probability: 0.5359
                        - net: 0
                          probability: 0.0039
                        - net: 200
                          probability: 0.4602
                      adjusted_stack: 200.0
                      adjusted_stack_bb: 10.0
                      entry: 1
                      reentry: false
                      gap: false
                    chart:
                      in_big_blinds:
                        start:
                          hand: 5b0e7c1a92d45f6e8a31c07d4e9f2b68-4001001
                          n: 1
                          stack: 200
                          stack_bb: 10.0
                        peak:
                          hand: 5b0e7c1a92d45f6e8a31c07d4e9f2b68-4001001
                          n: 1
                          stack: 200
                          stack_bb: 10.0
                        last:
                          hand: 5b0e7c1a92d45f6e8a31c07d4e9f2b68-4001001
                          n: 1
                          stack: 200
                          stack_bb: 10.0
                        lowest:
                          hand: 5b0e7c1a92d45f6e8a31c07d4e9f2b68-4001001
                          n: 1
                          stack: 200
                          stack_bb: 10.0
                      in_chips:
                        start:
                          hand: 5b0e7c1a92d45f6e8a31c07d4e9f2b68-4001001
                          n: 1
                          stack: 200
                          stack_bb: 10.0
                        peak:
                          hand: 5b0e7c1a92d45f6e8a31c07d4e9f2b68-4001001
                          n: 1
                          stack: 200
                          stack_bb: 10.0
                        last:
                          hand: 5b0e7c1a92d45f6e8a31c07d4e9f2b68-4001001
                          n: 1
                          stack: 200
                          stack_bb: 10.0
                        lowest:
                          hand: 5b0e7c1a92d45f6e8a31c07d4e9f2b68-4001001
                          n: 1
                          stack: 200
                          stack_bb: 10.0
                      short_hands: 1
                    luck_bb: -9.24
                    adjusted:
                      all_ins: 1
                      expected_bb: -0.76
                      actual_bb: -10.0
                      luck_bb: -9.24
                      percentile: 26.79
                    stats:
                      vpip:
                        count: 1
                        chances: 1
                        rate: 1.0
                      pfr:
                        count: 1
                        chances: 1
                        rate: 1.0
                      three_bet:
                        count: 0
                        chances: 0
                        rate: null
                      steal:
                        count: 1
                        chances: 1
                        rate: 1.0
                      fold_to_steal:
                        count: 0
                        chances: 0
                        rate: null
                      open_shove:
                        count: 1
                        chances: 1
                        rate: 1.0
                      open_then_fold:
                        count: 0
                        chances: 0
                        rate: null
                    by_zone:
                    - zone: green
                      hands: 0
                      share: 0.0
                      net_bb: 0.0
                      stats:
                        vpip:
                          count: 0
                          chances: 0
                          rate: null
                        pfr:
                          count: 0
                          chances: 0
                          rate: null
                        three_bet:
                          count: 0
                          chances: 0
                          rate: null
                        steal:
                          count: 0
                          chances: 0
                          rate: null
                        fold_to_steal:
                          count: 0
                          chances: 0
                          rate: null
                        open_shove:
                          count: 0
                          chances: 0
                          rate: null
                        open_then_fold:
                          count: 0
                          chances: 0
                          rate: null
                    - zone: yellow
                      hands: 0
                      share: 0.0
                      net_bb: 0.0
                      stats:
                        vpip:
                          count: 0
                          chances: 0
                          rate: null
                        pfr:
                          count: 0
                          chances: 0
                          rate: null
                        three_bet:
                          count: 0
                          chances: 0
                          rate: null
                        steal:
                          count: 0
                          chances: 0
                          rate: null
                        fold_to_steal:
                          count: 0
                          chances: 0
                          rate: null
                        open_shove:
                          count: 0
                          chances: 0
                          rate: null
                        open_then_fold:
                          count: 0
                          chances: 0
                          rate: null
                    - zone: orange
                      hands: 1
                      share: 1.0
                      net_bb: -10.0
                      stats:
                        vpip:
                          count: 1
                          chances: 1
                          rate: 1.0
                        pfr:
                          count: 1
                          chances: 1
                          rate: 1.0
                        three_bet:
                          count: 0
                          chances: 0
                          rate: null
                        steal:
                          count: 1
                          chances: 1
                          rate: 1.0
                        fold_to_steal:
                          count: 0
                          chances: 0
                          rate: null
                        open_shove:
                          count: 1
                          chances: 1
                          rate: 1.0
                        open_then_fold:
                          count: 0
                          chances: 0
                          rate: null
                    - zone: red
                      hands: 0
                      share: 0.0
                      net_bb: 0.0
                      stats:
                        vpip:
                          count: 0
                          chances: 0
                          rate: null
                        pfr:
                          count: 0
                          chances: 0
                          rate: null
                        three_bet:
                          count: 0
                          chances: 0
                          rate: null
                        steal:
                          count: 0
                          chances: 0
                          rate: null
                        fold_to_steal:
                          count: 0
                          chances: 0
                          rate: null
                        open_shove:
                          count: 0
                          chances: 0
                          rate: null
                        open_then_fold:
                          count: 0
                          chances: 0
                          rate: null
                    - zone: dead
                      hands: 0
                      share: 0.0
                      net_bb: 0.0
                      stats:
                        vpip:
                          count: 0
                          chances: 0
                          rate: null
                        pfr:
                          count: 0
                          chances: 0
                          rate: null
                        three_bet:
                          count: 0
                          chances: 0
                          rate: null
                        steal:
                          count: 0
                          chances: 0
                          rate: null
                        fold_to_steal:
                          count: 0
                          chances: 0
                          rate: null
                        open_shove:
                          count: 0
                          chances: 0
                          rate: null
                        open_then_fold:
                          count: 0
                          chances: 0
                          rate: null
                    by_position:
                    - position: BTN
                      hands: 1
                      share: 1.0
                      net_bb: -10.0
                      stats:
                        vpip:
                          count: 1
                          chances: 1
                          rate: 1.0
                        pfr:
                          count: 1
                          chances: 1
                          rate: 1.0
                        three_bet:
                          count: 0
                          chances: 0
                          rate: null
                        steal:
                          count: 1
                          chances: 1
                          rate: 1.0
                        fold_to_steal:
                          count: 0
                          chances: 0
                          rate: null
                        open_shove:
                          count: 1
                          chances: 1
                          rate: 1.0
                        open_then_fold:
                          count: 0
                          chances: 0
                          rate: null
                    crucial_hands:
                    - id: 5b0e7c1a92d45f6e8a31c07d4e9f2b68-4001001
                      number: '4001001'
                      n: 1
                      stack: 200
                      stack_bb: 10.0
                      zone: orange
                      net: -200
                      net_bb: -10.0
                      rank: 1
                      cards:
                      - Ah
                      - Kh
                      zone_after: dead
                      reasons:
                      - code: largest_loss
                        detail: Your largest loss.
                      - code: busted
                        detail: It took your last chips.
                    xray:
                    - above_bb: 0
                      up_to_bb: 10
                      situation: all_in
                      net_bb: -10.0
                      hands:
                      - 5b0e7c1a92d45f6e8a31c07d4e9f2b68-4001001
                    notes:
                    - code: luck_is_the_deck
                      detail: All-in luck measures the deck, not the decision.
                  summary: One lost all-in
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
  /api/v1/tournaments/{id}/:
    get:
      operationId: tournaments_retrieve
      description: Imported tournaments. Deleting one removes its hands and result;
        its files can be imported again.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this tournament.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    patch:
      operationId: tournaments_partial_update
      description: Correct what the files cannot prove. Corrections outlive re-imports.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this tournament.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedCorrectionRequest'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
    delete:
      operationId: tournaments_destroy
      description: Imported tournaments. Deleting one removes its hands and result;
        its files can be imported again.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this tournament.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/tournaments/{id}/confirmation/:
    get:
      operationId: tournaments_confirmation_retrieve
      description: 'The values from which to start a confirmation: the files'', or
        those already confirmed.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this tournament.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    put:
      operationId: tournaments_confirmation_update
      description: Confirm the result by hand. The files' values are kept, in `from_files`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this tournament.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConfirmationRequest'
            examples:
              ACash:
                value:
                  investment: '5.50'
                  cash: '20'
                  place: 4
                summary: A cash
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
    delete:
      operationId: tournaments_confirmation_destroy
      description: Take back a confirmation made by hand.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this tournament.
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/tournaments/{id}/payouts/:
    get:
      operationId: tournaments_payouts_retrieve
      description: The payouts and the counts of players left that you gave for this
        tournament's review.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GivenPayouts'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    put:
      operationId: tournaments_payouts_update
      description: Give its payouts. Needs Max.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GivenPayoutsRequest'
            examples:
              Pasted:
                value:
                  text: |-
                    1st $500
                    2nd $300
                    3rd-4th $100
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GivenPayouts'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
    delete:
      operationId: tournaments_payouts_destroy
      description: Forget the payouts and the counts.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/tournaments/{id}/payouts/players-left/:
    put:
      operationId: tournaments_payouts_players_left_update
      description: Say how many players were left at one hand. It also bounds the
        hands around it. Needs Max.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayersLeftRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GivenPayouts'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/tournaments/{id}/push-fold/:
    get:
      operationId: tournaments_push_fold_retrieve
      description: 'The stored review: each pre-flop decision at 25 bb or less, against
        the equilibrium of its table.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: show
        schema:
          enum:
          - all
          - off_table
          type: string
          x-spec-enum-id: d7445fef858e1e1a
          default: all
          minLength: 1
        description: |-
          * `all` - all
          * `off_table` - off_table
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushFoldReview'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    post:
      operationId: tournaments_push_fold_create
      description: Review the tournament's push/fold decisions. Needs Max.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
    delete:
      operationId: tournaments_push_fold_destroy
      description: Delete the stored review.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/tournaments/{id}/report/:
    get:
      operationId: tournaments_report_retrieve
      description: The stored report, in your language.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MentorReport'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    post:
      operationId: tournaments_report_create
      description: Write the mentor's report, in place of any earlier one. Needs Max.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
    delete:
      operationId: tournaments_report_destroy
      description: Delete the stored report.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/tournaments/{id}/study/:
    post:
      operationId: tournaments_study_create
      description: |-
        Add the crucial hands and off-table decisions to the study queue. Needs Max.

        The job's `result` counts those `added` and those `already_queued`, which keep their notes and marks.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/tournaments/{id}/ticket/:
    get:
      operationId: tournaments_ticket_retrieve
      description: Whether an imported tournament counts as paid with a ticket, and
        if that is only assumed.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-None-Match
        description: An ETag. If nothing has changed, 304.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TicketUse'
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '304':
          description: Nothing has changed.
    put:
      operationId: tournaments_ticket_update
      description: Say whether its first entry was paid with a ticket, and so took
        nothing from the balance.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TicketUseRequest'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TicketUse'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
    delete:
      operationId: tournaments_ticket_destroy
      description: Leave it to be assumed from the tickets held.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
  /api/v1/tournaments/close-pending/:
    post:
      operationId: tournaments_close_pending_create
      description: 'Confirm the pending tournaments that match a filter as they stand:
        with only what their files show.'
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClosePendingRequest'
            examples:
              OneRoom's:
                value:
                  filter:
                    room: coinpoker
                summary: One room's
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Closing'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/tournaments/correct/:
    post:
      operationId: tournaments_correct_create
      description: Correct the format or the room of all the tournaments that match
        a filter.
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CorrectManyRequest'
            examples:
              Every32-player$0.50:
                value:
                  filter:
                    field: 32
                    buy_in: '0.50'
                    currency: USD
                  format: sit_and_go
                summary: Every 32-player $0.50
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Corrected'
          description: ''
          headers:
            Unknown-Fields:
              $ref: '#/components/headers/UnknownFields'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '411':
          $ref: '#/components/responses/Problem411'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
        '412':
          $ref: '#/components/responses/Problem412'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: Any unique text, such as a UUID. For 7 days, the same request
          with the same key gets the first reply again and records nothing. Another
          request with it is a 409.
        schema:
          type: string
          maxLength: 255
      - schema:
          type: string
        in: header
        required: false
        name: If-Match
        description: The object's ETag. If it has changed since, 412 `stale`.
  /api/v1/tournaments/export/:
    get:
      operationId: tournaments_export_retrieve
      description: Every page of the list as CSV, for a spreadsheet in the user's
        language.
      parameters:
      - in: query
        name: buy_in
        schema:
          type: string
          format: decimal
          example: '12.50'
        description: The initial entry, in the tournament's own currency.
      - in: query
        name: buy_in_max
        schema:
          type: string
          format: decimal
          example: '12.50'
      - in: query
        name: buy_in_min
        schema:
          type: string
          format: decimal
          example: '12.50'
      - in: query
        name: confirmed_by
        schema:
          enum:
          - hand
          - audit
          - none
          type: string
          x-spec-enum-id: 5073bc375a517654
          minLength: 1
        description: |-
          * `hand` - hand
          * `audit` - audit
          * `none` - none
      - in: query
        name: currency
        schema:
          type: string
          minLength: 1
      - in: query
        name: field
        schema:
          type: integer
          maximum: 100000000
          minimum: 1
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first day, in the user's time zone. A tournament belongs
          to the day on which it ended.
      - in: query
        name: note
        schema:
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[-a-zA-Z0-9_]+$
        description: The code of one of its notes, such as `files_disagree`.
      - in: query
        name: ordering
        schema:
          enum:
          - -ended_at
          - ended_at
          - -result
          - result
          - -buy_in
          - buy_in
          - -investment
          - place
          - -field
          - -hands
          - name
          - room
          - format
          - started_at
          - -started_at
          - -name
          - -room
          - -format
          - -place
          - field
          - investment
          - hands
          type: string
          x-spec-enum-id: 060a797f884734de
          minLength: 1
        description: |-
          A minus sign descends. The default is `-ended_at`.

          * `-ended_at` - -ended_at
          * `ended_at` - ended_at
          * `-result` - -result
          * `result` - result
          * `-buy_in` - -buy_in
          * `buy_in` - buy_in
          * `-investment` - -investment
          * `place` - place
          * `-field` - -field
          * `-hands` - -hands
          * `name` - name
          * `room` - room
          * `format` - format
          * `started_at` - started_at
          * `-started_at` - -started_at
          * `-name` - -name
          * `-room` - -room
          * `-format` - -format
          * `-place` - -place
          * `field` - field
          * `investment` - investment
          * `hands` - hands
      - in: query
        name: outcome
        schema:
          enum:
          - profit
          - loss
          - even
          - itm
          - no_cash
          - undetermined
          type: string
          x-spec-enum-id: 668875d26cd4935e
          minLength: 1
        description: |-
          Among final tournaments.

          * `profit` - profit
          * `loss` - loss
          * `even` - even
          * `itm` - itm
          * `no_cash` - no_cash
          * `undetermined` - undetermined
      - in: query
        name: room
        schema:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          x-spec-enum-id: d450e7fc5cf66485
          minLength: 1
        description: |-
          * `pokerstars.com` - pokerstars.com
          * `pokerstars.es` - pokerstars.es
          * `pokerstars.it` - pokerstars.it
          * `betfair` - betfair
          * `ggpoker` - ggpoker
          * `coinpoker` - coinpoker
          * `winamax` - winamax
          * `888poker` - 888poker
          * `ipoker` - ipoker
          * `wpn` - wpn
          * `partypoker` - partypoker
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Part of the name, the number or the label.
      - in: query
        name: show_hidden
        schema:
          type: boolean
        description: Add the freerolls that have no hands.
      - in: query
        name: status
        schema:
          enum:
          - final
          - pending
          - excluded
          type: string
          x-spec-enum-id: 3cdde9b0f97eacb4
          minLength: 1
        description: |-
          * `final` - final
          * `pending` - pending
          * `excluded` - excluded
      - in: query
        name: table_size
        schema:
          type: integer
          maximum: 10
          minimum: 2
      - in: query
        name: tag
        schema:
          type: string
          minLength: 1
          maxLength: 40
        description: A whole tag. Case and accents do not matter.
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last day, in the user's time zone. A tournament belongs to
          the day on which it ended.
      - in: query
        name: tournament_format
        schema:
          enum:
          - mtt
          - satellite
          - spin
          - sit_and_go
          - battle_royale
          - flip_and_go
          - bonus
          - unclassified
          - sit_and_go_without_spins
          - single_table
          type: string
          x-spec-enum-id: 5897059770c0a2d2
          minLength: 1
        description: |-
          `sit_and_go` takes in Spins and Battle Royale; `sit_and_go_without_spins` is the statement's Sit & Go; `single_table` takes in neither.

          * `mtt` - mtt
          * `satellite` - satellite
          * `spin` - spin
          * `sit_and_go` - sit_and_go
          * `battle_royale` - battle_royale
          * `flip_and_go` - flip_and_go
          * `bonus` - bonus
          * `unclassified` - unclassified
          * `sit_and_go_without_spins` - sit_and_go_without_spins
          * `single_table` - single_table
      - in: query
        name: updated_since
        schema:
          type: string
          format: date-time
        description: Only what changed at or after this time.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
                format: binary
          description: ''
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
components:
  schemas:
    AccountDeletionRequest:
      type: object
      properties:
        password:
          type: string
          writeOnly: true
          minLength: 1
          maxLength: 256
      required:
      - password
    Adjusted:
      type: object
      description: Any all-in with cards to come and every live hand known. It counts
        chips, and never bounties.
      properties:
        expected_net:
          type: number
        actual_net:
          type: number
        difference:
          type: number
          description: Actual less expected.
        expected_bb:
          type: number
          format: double
        actual_bb:
          type: number
          format: double
        difference_bb:
          type: number
          format: double
        outcomes:
          type: array
          items:
            $ref: '#/components/schemas/AllInOutcome'
          description: What the cards could have given, the worst first.
      required:
      - actual_bb
      - actual_net
      - difference
      - difference_bb
      - expected_bb
      - expected_net
      - outcomes
    AllInOutcome:
      type: object
      properties:
        net:
          type: number
        probability:
          type: number
          format: double
      required:
      - net
      - probability
    AllStatistics:
      type: object
      description: Each counts hands, but `aggression` counts bets and raises among
        the bets, raises, calls and folds.
      properties:
        vpip:
          $ref: '#/components/schemas/Statistic'
        pfr:
          $ref: '#/components/schemas/Statistic'
        three_bet:
          $ref: '#/components/schemas/Statistic'
        steal:
          $ref: '#/components/schemas/Statistic'
        fold_to_steal:
          $ref: '#/components/schemas/Statistic'
        open_shove:
          $ref: '#/components/schemas/Statistic'
        open_then_fold:
          $ref: '#/components/schemas/Statistic'
        limp:
          $ref: '#/components/schemas/Statistic'
        squeeze:
          $ref: '#/components/schemas/Statistic'
        fold_to_three_bet:
          $ref: '#/components/schemas/Statistic'
        four_bet:
          $ref: '#/components/schemas/Statistic'
        saw_flop:
          $ref: '#/components/schemas/Statistic'
        cbet_flop:
          $ref: '#/components/schemas/Statistic'
        fold_to_cbet_flop:
          $ref: '#/components/schemas/Statistic'
        cbet_turn:
          $ref: '#/components/schemas/Statistic'
        check_raise_flop:
          $ref: '#/components/schemas/Statistic'
        went_to_showdown:
          $ref: '#/components/schemas/Statistic'
        won_at_showdown:
          $ref: '#/components/schemas/Statistic'
        won_when_saw_flop:
          $ref: '#/components/schemas/Statistic'
        aggression:
          $ref: '#/components/schemas/Statistic'
      required:
      - aggression
      - cbet_flop
      - cbet_turn
      - check_raise_flop
      - fold_to_cbet_flop
      - fold_to_steal
      - fold_to_three_bet
      - four_bet
      - limp
      - open_shove
      - open_then_fold
      - pfr
      - saw_flop
      - squeeze
      - steal
      - three_bet
      - vpip
      - went_to_showdown
      - won_at_showdown
      - won_when_saw_flop
    AnsweredOption:
      type: object
      properties:
        action:
          enum:
          - fold
          - check
          - call
          - raise
          - all_in
          type: string
          description: |-
            * `fold` - fold
            * `check` - check
            * `call` - call
            * `raise` - raise
            * `all_in` - all_in
          x-spec-enum-id: 86984874ba2063af
        to:
          type: number
          format: double
          nullable: true
          description: Of a raise, in big blinds.
        mistake:
          type: boolean
          description: With the hand dealt.
        range:
          type: object
          additionalProperties:
            type: number
            format: double
      required:
      - action
      - mistake
      - range
      - to
    Attention:
      type: object
      properties:
        code:
          type: string
          description: '`running_sessions`, `open_live_nights`, `payment_claims`,
            `unbalanced_nights`, `overlaps`, `rooms_to_merge`, `pending_tournaments`,
            `nights_without_you`, `missing_rates`'
        detail:
          type: string
          readOnly: true
        count:
          type: integer
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/AttentionSubject'
          description: The latest few things to open.
      required:
      - code
      - count
      - detail
      - subjects
    AttentionSubject:
      type: object
      properties:
        type:
          type: string
          description: '`game`, `tab`, `live_game`, `running_session` or `bankroll`.'
        id:
          type: string
          format: uuid
        name:
          type: string
        date:
          type: string
          format: date
          nullable: true
      required:
      - date
      - id
      - name
      - type
    Audit:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        title:
          type: string
          description: The file's name.
          maxLength: 200
        scope:
          enum:
          - span
          - rooms
          - rows
          type: string
          description: |-
            * `span` - span
            * `rooms` - rooms
            * `rows` - rows
          x-spec-enum-id: 82fbd96be0a2da18
        rooms:
          type: array
          items:
            type: string
        first_day:
          type: string
          format: date
          nullable: true
        last_day:
          type: string
          format: date
          nullable: true
        rows:
          type: integer
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - id
      - rooms
      - rows
      - scope
      - title
      - updated_at
    AuditChange:
      type: object
      properties:
        id:
          type: string
          format: uuid
        number:
          type: string
        label:
          type: string
          readOnly: true
        before:
          $ref: '#/components/schemas/Booked'
        after:
          $ref: '#/components/schemas/Booked'
      required:
      - after
      - before
      - id
      - label
      - number
    AuditDetail:
      type: object
      description: '`confirmed`, `overruled` and `unmatched` add up to `rows`.'
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        title:
          type: string
          description: The file's name.
          maxLength: 200
        scope:
          enum:
          - span
          - rooms
          - rows
          type: string
          description: |-
            * `span` - span
            * `rooms` - rooms
            * `rows` - rows
          x-spec-enum-id: 82fbd96be0a2da18
        rooms:
          type: array
          items:
            type: string
        first_day:
          type: string
          format: date
          nullable: true
        last_day:
          type: string
          format: date
          nullable: true
        rows:
          type: integer
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
        confirmed:
          type: integer
        overruled:
          type: integer
          description: Confirmed by hand, or by a file sent later.
        unmatched:
          type: integer
        unmatched_rows:
          type: array
          items:
            $ref: '#/components/schemas/UnmatchedRow'
          description: The first 2,000.
        excluded:
          type: integer
          description: Tournaments that it covers and that no file lists.
      required:
      - confirmed
      - created_at
      - excluded
      - id
      - overruled
      - rooms
      - rows
      - scope
      - title
      - unmatched
      - unmatched_rows
      - updated_at
    AuditFileRequest:
      type: object
      properties:
        file:
          type: string
          format: binary
          description: A SharkScope export, or a CSV or XLSX table of tournament number,
            investment and return.
        scope:
          enum:
          - span
          - rooms
          - rows
          type: string
          x-spec-enum-id: 82fbd96be0a2da18
          description: |-
            What it lists in full: its own days in its rooms (`span`, the default), the whole of those rooms (`rooms`), or nothing beyond its rows (`rows`). What is covered but not listed is excluded.

            * `span` - span
            * `rooms` - rooms
            * `rows` - rows
        room:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          x-spec-enum-id: d450e7fc5cf66485
          description: |-
            For rows that name none.

            * `pokerstars.com` - pokerstars.com
            * `pokerstars.es` - pokerstars.es
            * `pokerstars.it` - pokerstars.it
            * `betfair` - betfair
            * `ggpoker` - ggpoker
            * `coinpoker` - coinpoker
            * `winamax` - winamax
            * `888poker` - 888poker
            * `ipoker` - ipoker
            * `wpn` - wpn
            * `partypoker` - partypoker
        currency:
          type: string
          minLength: 1
          description: For rows that name none; else each tournament's own.
        time_zone:
          type: string
          minLength: 1
          description: Of its dates. By default, the user's.
        date_order:
          enum:
          - day_first
          - month_first
          type: string
          description: |-
            * `day_first` - day_first
            * `month_first` - month_first
          x-spec-enum-id: 9ea3c6229542c1c6
        decimal_mark:
          enum:
          - .
          - ','
          type: string
          description: |-
            * `.` - .
            * `,` - ,
          x-spec-enum-id: c9fd0364d1878ff7
      required:
      - file
    AuditJob:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        kind:
          type: string
          enum:
          - audit
        state:
          enum:
          - queued
          - running
          - done
          - failed
          - cancelled
          type: string
          description: |-
            * `queued` - Queued
            * `running` - Running
            * `done` - Done
            * `failed` - Failed
            * `cancelled` - Cancelled
          x-spec-enum-id: 8637dace037b8ab1
          readOnly: true
        progress:
          type: number
          format: double
          readOnly: true
        result:
          allOf:
          - $ref: '#/components/schemas/AuditOutcome'
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/Remark'
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - error
      - id
      - kind
      - progress
      - result
      - state
      - updated_at
    AuditOutcome:
      type: object
      description: '`confirmed`, `overruled` and `unmatched` add up to `rows`.'
      properties:
        id:
          type: string
          format: uuid
          nullable: true
          description: Null after a dry run.
        title:
          type: string
          description: The file's name.
          maxLength: 200
        scope:
          enum:
          - span
          - rooms
          - rows
          type: string
          description: |-
            * `span` - span
            * `rooms` - rooms
            * `rows` - rows
          x-spec-enum-id: 82fbd96be0a2da18
        rooms:
          type: array
          items:
            type: string
        first_day:
          type: string
          format: date
          nullable: true
        last_day:
          type: string
          format: date
          nullable: true
        rows:
          type: integer
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
        confirmed:
          type: integer
        overruled:
          type: integer
          description: Confirmed by hand, or by a file sent later.
        unmatched:
          type: integer
        unmatched_rows:
          type: array
          items:
            $ref: '#/components/schemas/UnmatchedRow'
          description: The first 2,000.
        excluded:
          type: integer
          description: Tournaments that it covers and that no file lists.
        dry_run:
          type: boolean
        effects:
          type: array
          items:
            $ref: '#/components/schemas/Effect'
          description: The top of each currency's statement.
        changes:
          type: array
          items:
            $ref: '#/components/schemas/AuditChange'
          description: 'On a dry run: the 2,000 tournaments that would change most.'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
      required:
      - changes
      - confirmed
      - created_at
      - dry_run
      - effects
      - excluded
      - id
      - overruled
      - rooms
      - rows
      - scope
      - title
      - unmatched
      - unmatched_rows
      - updated_at
      - warnings
    AuditUploadRequest:
      type: object
      properties:
        file:
          type: string
          format: binary
          description: A SharkScope export, or a CSV or XLSX table of tournament number,
            investment and return.
        scope:
          enum:
          - span
          - rooms
          - rows
          type: string
          x-spec-enum-id: 82fbd96be0a2da18
          description: |-
            What it lists in full: its own days in its rooms (`span`, the default), the whole of those rooms (`rooms`), or nothing beyond its rows (`rows`). What is covered but not listed is excluded.

            * `span` - span
            * `rooms` - rooms
            * `rows` - rows
        room:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          x-spec-enum-id: d450e7fc5cf66485
          description: |-
            For rows that name none.

            * `pokerstars.com` - pokerstars.com
            * `pokerstars.es` - pokerstars.es
            * `pokerstars.it` - pokerstars.it
            * `betfair` - betfair
            * `ggpoker` - ggpoker
            * `coinpoker` - coinpoker
            * `winamax` - winamax
            * `888poker` - 888poker
            * `ipoker` - ipoker
            * `wpn` - wpn
            * `partypoker` - partypoker
        currency:
          type: string
          minLength: 1
          description: For rows that name none; else each tournament's own.
        time_zone:
          type: string
          minLength: 1
          description: Of its dates. By default, the user's.
        date_order:
          enum:
          - day_first
          - month_first
          type: string
          description: |-
            * `day_first` - day_first
            * `month_first` - month_first
          x-spec-enum-id: 9ea3c6229542c1c6
        decimal_mark:
          enum:
          - .
          - ','
          type: string
          description: |-
            * `.` - .
            * `,` - ,
          x-spec-enum-id: c9fd0364d1878ff7
        dry_run:
          type: boolean
          default: false
          description: Show the effect, and keep nothing.
      required:
      - file
    Backup:
      type: object
      properties:
        format:
          enum:
          - feltbook-backup
          type: string
          description: '* `feltbook-backup` - feltbook-backup'
          x-spec-enum-id: 3c201af3ba9f2862
        version:
          type: integer
        created_at:
          type: string
          format: date-time
          readOnly: true
        notice:
          type: string
          readOnly: true
          description: What a backup does not hold.
        tournaments_left_out:
          type: integer
          description: The account's imported tournaments.
        sessions:
          type: array
          items:
            $ref: '#/components/schemas/BackupSession'
        running_sessions:
          type: array
          items:
            $ref: '#/components/schemas/BackupRunningSession'
        entries:
          type: array
          items:
            $ref: '#/components/schemas/BackupEntry'
        reserve_rules:
          type: array
          items:
            $ref: '#/components/schemas/BackupReserveRule'
        monthly_limits:
          type: array
          items:
            $ref: '#/components/schemas/BackupMonthlyLimit'
        exchange_rates:
          type: array
          items:
            $ref: '#/components/schemas/BackupExchangeRate'
        room_names:
          type: array
          items:
            $ref: '#/components/schemas/BackupRoomName'
        ticket_uses:
          type: array
          items:
            $ref: '#/components/schemas/BackupTicketUse'
        groups:
          type: array
          items:
            $ref: '#/components/schemas/BackupGroup'
        tabs:
          type: array
          items:
            $ref: '#/components/schemas/BackupTab'
        games:
          type: array
          items:
            $ref: '#/components/schemas/BackupGame'
        live_games:
          type: array
          items:
            $ref: '#/components/schemas/BackupLiveGame'
        chip_sets:
          type: array
          items:
            $ref: '#/components/schemas/BackupChipSet'
      required:
      - created_at
      - entries
      - format
      - games
      - groups
      - monthly_limits
      - notice
      - reserve_rules
      - room_names
      - sessions
      - tabs
      - ticket_uses
      - version
    BackupChange:
      type: object
      properties:
        name:
          type: string
        before:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
        after:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
      required:
      - after
      - before
      - name
    BackupChipSet:
      type: object
      properties:
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        group_id:
          type: string
          format: uuid
        colours:
          type: array
          items:
            $ref: '#/components/schemas/BackupColour'
      required:
      - colours
      - created_at
      - group_id
      - id
    BackupColour:
      type: object
      properties:
        colour:
          type: string
        chips:
          type: integer
          maximum: 1000000000000
          minimum: 1
          format: int64
      required:
      - chips
      - colour
    BackupCorrection:
      type: object
      properties:
        at:
          type: string
          format: date-time
        changes:
          type: array
          items:
            $ref: '#/components/schemas/BackupChange'
      required:
      - at
      - changes
    BackupCost:
      type: object
      properties:
        description:
          type: string
          maxLength: 100
        paid_by:
          type: string
        amount_minor:
          type: integer
          maximum: 1000000000000000000
          minimum: 1
          format: int64
        shared_by:
          type: array
          items:
            type: string
          maxItems: 500
          minItems: 1
      required:
      - amount_minor
      - description
      - paid_by
      - shared_by
    BackupDebt:
      type: object
      properties:
        payer:
          type: string
        payee:
          type: string
        amount_minor:
          type: integer
          maximum: 1000000000000000000
          minimum: 1
          format: int64
      required:
      - amount_minor
      - payee
      - payer
    BackupEntry:
      type: object
      properties:
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        origin:
          type: string
          description: Keeps a table from repeating it.
          maxLength: 32
        room:
          type: string
        currency:
          type: string
        kind:
          enum:
          - deposit
          - withdrawal
          - adjustment
          - rakeback
          - balance
          type: string
          x-spec-enum-id: dbb3a1df7b7bffa7
          description: |-
            `balance` is what the room shows, and replaces everything before it.

            * `deposit` - deposit
            * `withdrawal` - withdrawal
            * `adjustment` - adjustment
            * `rakeback` - rakeback
            * `balance` - balance
        amount:
          type: string
          format: decimal
          example: '12.50'
          description: Only an adjustment can be negative.
        date:
          type: string
          format: date
        notes:
          type: string
        effective_at:
          type: string
          format: date-time
      required:
      - amount
      - created_at
      - currency
      - date
      - effective_at
      - id
      - kind
      - room
    BackupEvent:
      type: object
      properties:
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        number:
          type: integer
          maximum: 2000
          minimum: 1
        kind:
          enum:
          - buy_in
          - rebuy
          - add_on
          - cash_out
          - cost
          - elimination
          - deal
          - clock
          type: string
          description: |-
            * `buy_in` - buy_in
            * `rebuy` - rebuy
            * `add_on` - add_on
            * `cash_out` - cash_out
            * `cost` - cost
            * `elimination` - elimination
            * `deal` - deal
            * `clock` - clock
          x-spec-enum-id: ea15bea61274708c
        at:
          type: string
          format: date-time
        player:
          type: string
        amount_minor:
          type: integer
          maximum: 1000000000000000000
          minimum: 0
          format: int64
          nullable: true
        details:
          $ref: '#/components/schemas/BackupEventDetails'
        struck_at:
          type: string
          format: date-time
          nullable: true
        key:
          type: string
          maxLength: 64
        device:
          type: string
          maxLength: 64
        echoes:
          type: object
          additionalProperties:
            type: string
            maxLength: 64
        by_co_host:
          type: boolean
      required:
      - amount_minor
      - at
      - by_co_host
      - created_at
      - details
      - device
      - echoes
      - id
      - key
      - kind
      - number
      - player
      - struck_at
    BackupEventDetails:
      type: object
      description: Each kind of line has only its own.
      properties:
        bounty_minor:
          type: integer
          maximum: 1000000000000000000
          minimum: 0
          format: int64
        chips:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
        counts:
          type: object
          additionalProperties:
            type: integer
            maximum: 1000000000000
            minimum: 0
            format: int64
        description:
          type: string
          maxLength: 100
        shared_by:
          type: array
          items:
            type: string
          maxItems: 500
        eliminated_by:
          type: array
          items:
            type: string
          maxItems: 500
        method:
          enum:
          - icm
          - chips
          type: string
          description: |-
            * `icm` - icm
            * `chips` - chips
          x-spec-enum-id: 2cdf95493171621a
        stacks:
          type: object
          additionalProperties:
            type: integer
            maximum: 1000000000000
            minimum: 0
            format: int64
        action:
          enum:
          - start
          - pause
          - next
          - previous
          - reset
          type: string
          description: |-
            * `start` - start
            * `pause` - pause
            * `next` - next
            * `previous` - previous
            * `reset` - reset
          x-spec-enum-id: bc2ac803f58b2a6f
        level:
          type: integer
          maximum: 100
          minimum: 0
        seconds:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
        running:
          type: boolean
    BackupExchangeRate:
      type: object
      properties:
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        from_currency:
          type: string
        to_currency:
          type: string
        date:
          type: string
          format: date
        rate:
          type: string
          format: decimal
          example: '12.50'
      required:
      - created_at
      - date
      - from_currency
      - id
      - rate
      - to_currency
    BackupFileRequest:
      type: object
      properties:
        file:
          type: string
          format: binary
          description: What `GET backup/` gave, or the ZIP of `GET me/export/`.
      required:
      - file
    BackupGame:
      type: object
      properties:
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        group_id:
          type: string
          format: uuid
          nullable: true
        currency:
          type: string
        banker:
          type: string
        minimal:
          type: boolean
        is_shared:
          type: boolean
          description: 'The link itself is a secret: a restore makes a new one.'
        transfers:
          type: array
          items:
            $ref: '#/components/schemas/BackupTransfer'
        tab_id:
          type: string
          format: uuid
          nullable: true
        played_on:
          type: string
          format: date
        title:
          type: string
          maxLength: 100
        notes:
          type: string
          maxLength: 5242880
        is_tournament:
          type: boolean
          default: false
        ledger:
          $ref: '#/components/schemas/BackupLedger'
        chip_value:
          oneOf:
          - type: string
            pattern: ^\d{1,30}(\.\d{1,33})?$
          - type: string
            maxLength: 0
        merges:
          type: array
          items:
            type: array
            items:
              type: string
            maxItems: 5000
          maxItems: 500
        merge_by:
          type: array
          items:
            enum:
            - player_id
            - rejoin_suffix
            type: string
            description: |-
              * `player_id` - player_id
              * `rejoin_suffix` - rejoin_suffix
            x-spec-enum-id: c7fcaf6568f88864
          maxItems: 2
        absorb:
          enum:
          - player
          - equally
          - winners
          - ''
          type: string
          description: |-
            * `player` - player
            * `equally` - equally
            * `winners` - winners
          x-spec-enum-id: 4eab2b502a8c11d7
        absorbed_by:
          type: string
        started_at:
          type: string
          format: date-time
          nullable: true
        fingerprint:
          type: string
          maxLength: 64
        warnings:
          type: array
          items:
            type: object
            additionalProperties: {}
          maxItems: 5000
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/BackupSuggestion'
        corrections:
          type: array
          items:
            $ref: '#/components/schemas/BackupCorrection'
        players:
          type: array
          items:
            $ref: '#/components/schemas/BackupPlayer'
        costs:
          type: array
          items:
            $ref: '#/components/schemas/BackupCost'
        shown_costs:
          type: array
          items:
            $ref: '#/components/schemas/BackupCost'
        non_players:
          type: array
          items:
            $ref: '#/components/schemas/BackupNonPlayer'
        host_player_id:
          type: string
          format: uuid
          nullable: true
        host_session:
          allOf:
          - $ref: '#/components/schemas/BackupSession'
          nullable: true
      required:
      - absorb
      - absorbed_by
      - banker
      - chip_value
      - corrections
      - created_at
      - currency
      - fingerprint
      - group_id
      - host_player_id
      - host_session
      - id
      - is_shared
      - ledger
      - merge_by
      - merges
      - minimal
      - notes
      - played_on
      - players
      - started_at
      - suggestions
      - tab_id
      - title
      - transfers
      - warnings
    BackupGroup:
      type: object
      properties:
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        name:
          type: string
        members:
          type: array
          items:
            $ref: '#/components/schemas/BackupMember'
      required:
      - created_at
      - id
      - members
      - name
    BackupLedger:
      type: object
      properties:
        seats:
          type: array
          items:
            $ref: '#/components/schemas/BackupSeat'
        needs_chip_value:
          type: boolean
        currency:
          type: string
        warnings:
          type: array
          items:
            type: object
            additionalProperties: {}
          maxItems: 5000
      required:
      - currency
      - needs_chip_value
      - seats
      - warnings
    BackupLevel:
      type: object
      properties:
        minutes:
          type: integer
          maximum: 600
          minimum: 1
        small_blind:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
        big_blind:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
        ante:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
      required:
      - ante
      - big_blind
      - minutes
      - small_blind
    BackupLiveGame:
      type: object
      properties:
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        game_id:
          type: string
          format: uuid
          nullable: true
          description: Its saved night, once it is closed.
        group_id:
          type: string
          format: uuid
          nullable: true
        kind:
          enum:
          - cash
          - tournament
          type: string
          description: |-
            * `cash` - Cash game
            * `tournament` - Tournament
          x-spec-enum-id: 8f7382b37d570a81
        currency:
          type: string
        title:
          type: string
          maxLength: 100
        chip_value:
          oneOf:
          - type: string
            pattern: ^\d{1,30}(\.\d{1,33})?$
          - type: string
            maxLength: 0
        buy_in_minor:
          type: integer
          maximum: 1000000000000000000
          minimum: 0
          format: int64
          nullable: true
        rebuy_minor:
          type: integer
          maximum: 1000000000000000000
          minimum: 0
          format: int64
          nullable: true
        add_on_minor:
          type: integer
          maximum: 1000000000000000000
          minimum: 0
          format: int64
          nullable: true
        bounty_minor:
          type: integer
          maximum: 1000000000000000000
          minimum: 0
          format: int64
          nullable: true
        payouts:
          type: array
          items:
            type: integer
            maximum: 1000000000000000000
            minimum: 1
            format: int64
          maxItems: 100
        levels:
          type: array
          items:
            $ref: '#/components/schemas/BackupLevel'
        is_shared:
          type: boolean
          description: 'The link itself is a secret: a restore makes a new one.'
        has_co_host:
          type: boolean
          description: That link is made anew too.
        events:
          type: array
          items:
            $ref: '#/components/schemas/BackupEvent'
      required:
      - add_on_minor
      - bounty_minor
      - buy_in_minor
      - chip_value
      - created_at
      - currency
      - events
      - game_id
      - group_id
      - has_co_host
      - id
      - is_shared
      - kind
      - levels
      - payouts
      - rebuy_minor
      - title
    BackupMember:
      type: object
      properties:
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        name:
          type: string
        pix_kind:
          enum:
          - cpf
          - cnpj
          - phone
          - email
          - random
          - ''
          type: string
          description: |-
            * `cpf` - cpf
            * `cnpj` - cnpj
            * `phone` - phone
            * `email` - email
            * `random` - random
          x-spec-enum-id: 79e741af59e857ad
        pix_key:
          type: string
          maxLength: 77
        payment_note:
          type: string
          maxLength: 140
        show_payment_details:
          type: boolean
        aliases:
          type: array
          items:
            type: string
          maxItems: 200
        merged:
          type: array
          items:
            $ref: '#/components/schemas/BackupMergedMember'
      required:
      - aliases
      - created_at
      - id
      - name
      - payment_note
      - pix_key
      - pix_kind
      - show_payment_details
    BackupMergedMember:
      type: object
      properties:
        name:
          type: string
        pix_kind:
          enum:
          - cpf
          - cnpj
          - phone
          - email
          - random
          - ''
          type: string
          description: |-
            * `cpf` - cpf
            * `cnpj` - cnpj
            * `phone` - phone
            * `email` - email
            * `random` - random
          x-spec-enum-id: 79e741af59e857ad
        pix_key:
          type: string
          maxLength: 77
        payment_note:
          type: string
          maxLength: 140
        show_payment_details:
          type: boolean
        aliases:
          type: array
          items:
            type: string
          maxItems: 200
        lent_details:
          type: boolean
      required:
      - aliases
      - lent_details
      - name
      - payment_note
      - pix_key
      - pix_kind
      - show_payment_details
    BackupMonthlyLimit:
      type: object
      properties:
        currency:
          type: string
          description: Empty for the limit on time.
        maximum:
          type: integer
          maximum: 1000000000000000000
          minimum: 0
          format: int64
      required:
      - currency
      - maximum
    BackupNonPlayer:
      type: object
      properties:
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        name:
          type: string
        pix_kind:
          enum:
          - cpf
          - cnpj
          - phone
          - email
          - random
          - ''
          type: string
          description: |-
            * `cpf` - cpf
            * `cnpj` - cnpj
            * `phone` - phone
            * `email` - email
            * `random` - random
          x-spec-enum-id: 79e741af59e857ad
        pix_key:
          type: string
          maxLength: 77
        payment_note:
          type: string
          maxLength: 140
        show_payment_details:
          type: boolean
        member_id:
          type: string
          format: uuid
          nullable: true
      required:
      - created_at
      - id
      - member_id
      - name
      - payment_note
      - pix_key
      - pix_kind
      - show_payment_details
    BackupPlayer:
      type: object
      properties:
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        name:
          type: string
        pix_kind:
          enum:
          - cpf
          - cnpj
          - phone
          - email
          - random
          - ''
          type: string
          description: |-
            * `cpf` - cpf
            * `cnpj` - cnpj
            * `phone` - phone
            * `email` - email
            * `random` - random
          x-spec-enum-id: 79e741af59e857ad
        pix_key:
          type: string
          maxLength: 77
        payment_note:
          type: string
          maxLength: 140
        show_payment_details:
          type: boolean
        member_id:
          type: string
          format: uuid
          nullable: true
        nicknames:
          type: array
          items:
            type: string
          maxItems: 5000
        buy_in_minor:
          type: integer
          maximum: 1000000000000000000
          minimum: 0
          format: int64
        cash_out_minor:
          type: integer
          maximum: 1000000000000000000
          minimum: -1000000000000000000
          format: int64
        adjustment_minor:
          type: integer
          maximum: 1000000000000000000
          minimum: -1000000000000000000
          format: int64
        bounties_minor:
          type: integer
          maximum: 1000000000000000000
          minimum: 0
          format: int64
          default: 0
        started_at:
          type: string
          format: date-time
          nullable: true
        minutes:
          type: integer
          maximum: 2147483647
          minimum: 0
          nullable: true
        still_seated:
          type: boolean
      required:
      - adjustment_minor
      - buy_in_minor
      - cash_out_minor
      - created_at
      - id
      - member_id
      - minutes
      - name
      - nicknames
      - payment_note
      - pix_key
      - pix_kind
      - show_payment_details
      - started_at
      - still_seated
    BackupRebuy:
      type: object
      properties:
        id:
          type: string
          format: uuid
        amount:
          type: string
          format: decimal
          example: '12.50'
        at:
          type: string
          format: date-time
      required:
      - amount
      - at
      - id
    BackupReserveRule:
      type: object
      properties:
        room:
          type: string
          maxLength: 100
        currency:
          type: string
        buy_ins:
          type: integer
          maximum: 10000000
          minimum: 1
        reference_buy_in:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
      required:
      - buy_ins
      - currency
      - reference_buy_in
      - room
    BackupRoomName:
      type: object
      properties:
        room:
          type: string
          maxLength: 100
        key:
          type: string
          maxLength: 500
      required:
      - key
      - room
    BackupRunningSession:
      type: object
      properties:
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        kind:
          enum:
          - cash
          - tournament
          type: string
          description: |-
            * `cash` - cash
            * `tournament` - tournament
          x-spec-enum-id: 16226bf8ec1d8330
        room:
          type: string
        currency:
          type: string
        started_at:
          type: string
          format: date-time
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          description: The first one, without rebuys or the fee.
        fee:
          type: string
          format: decimal
          example: '12.50'
        tournament_number:
          type: string
        game:
          type: string
        stakes:
          type: string
        notes:
          type: string
        rebuys:
          type: array
          items:
            $ref: '#/components/schemas/BackupRebuy'
      required:
      - buy_in
      - created_at
      - currency
      - id
      - kind
      - rebuys
      - room
      - started_at
    BackupSeat:
      type: object
      description: In the ledger's own unit.
      properties:
        name:
          type: string
        buy_in:
          type: string
          format: decimal
          example: '12.50'
        cash_out:
          type: string
          format: decimal
          example: '12.50'
        player_id:
          type: string
          maxLength: 5242880
        started_at:
          type: string
          format: date-time
          nullable: true
        ended_at:
          type: string
          format: date-time
          nullable: true
      required:
      - buy_in
      - cash_out
      - ended_at
      - name
      - player_id
      - started_at
    BackupSession:
      type: object
      properties:
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        origin:
          type: string
          description: Keeps a table from repeating it.
          maxLength: 32
        kind:
          enum:
          - cash
          - tournament
          type: string
          description: |-
            * `cash` - cash
            * `tournament` - tournament
          x-spec-enum-id: 16226bf8ec1d8330
        room:
          type: string
          description: Free text. Case, accents and usual aliases such as “GG” do
            not matter.
        currency:
          type: string
        started_at:
          type: string
          format: date-time
        minutes:
          type: integer
          minimum: 0
          nullable: true
          description: Required for cash, unless it was imported without.
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          description: 'Cash: everything bought, rebuys included. Tournament: one
            entry, less the fee.'
        cash_out:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: Required for cash.
        fee:
          type: string
          format: decimal
          example: '12.50'
        reentries:
          type: integer
          minimum: 0
          description: Each costs buy-in plus fee, unless a cost or a total is given.
        reentry_cost:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: Of each re-entry.
        reentries_total:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: Of all the re-entries.
        add_ons:
          type: string
          format: decimal
          example: '12.50'
          description: Their total.
        other_costs:
          type: string
          format: decimal
          example: '12.50'
          description: Tips, travel and the like.
        prize:
          type: string
          format: decimal
          example: '12.50'
        bounties:
          type: string
          format: decimal
          example: '12.50'
          description: Won apart from the prize. Alone, they are not ITM.
        other_income:
          type: string
          format: decimal
          example: '12.50'
          description: Staking and the like; may be negative.
        ticket_won:
          type: boolean
          description: Counts as ITM, and as money only if its value is in the prize.
        tournament_number:
          type: string
          description: The room's number. If that tournament is imported too, it counts
            once.
        place:
          type: integer
          minimum: 0
          nullable: true
          description: Finishing place.
        field:
          type: integer
          minimum: 0
          nullable: true
          description: Entrants.
        game:
          type: string
        stakes:
          type: string
        notes:
          type: string
        counted:
          enum:
          - session
          - hands
          - both
          - ''
          type: string
          description: |-
            * `session` - session
            * `hands` - hands
            * `both` - both
          x-spec-enum-id: c0b40619c079c8f0
          default: ''
      required:
      - buy_in
      - created_at
      - currency
      - id
      - kind
      - room
      - started_at
    BackupSuggestion:
      type: object
      properties:
        rule:
          enum:
          - player_id
          - rejoin_suffix
          type: string
          description: |-
            * `player_id` - player_id
            * `rejoin_suffix` - rejoin_suffix
          x-spec-enum-id: c7fcaf6568f88864
        names:
          type: array
          items:
            type: string
          maxItems: 500
      required:
      - names
      - rule
    BackupTab:
      type: object
      properties:
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        group_id:
          type: string
          format: uuid
          nullable: true
        currency:
          type: string
        banker:
          type: string
        minimal:
          type: boolean
        is_shared:
          type: boolean
          description: 'The link itself is a secret: a restore makes a new one.'
        transfers:
          type: array
          items:
            $ref: '#/components/schemas/BackupTransfer'
        carried:
          type: array
          items:
            $ref: '#/components/schemas/BackupDebt'
      required:
      - banker
      - carried
      - created_at
      - currency
      - group_id
      - id
      - is_shared
      - minimal
      - transfers
    BackupTicketUse:
      type: object
      properties:
        network:
          enum:
          - pokerstars
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          description: |-
            * `pokerstars` - pokerstars
            * `ggpoker` - ggpoker
            * `coinpoker` - coinpoker
            * `winamax` - winamax
            * `888poker` - 888poker
            * `ipoker` - ipoker
            * `wpn` - wpn
            * `partypoker` - partypoker
          x-spec-enum-id: 4dda898a1458c401
        number:
          type: string
          maxLength: 20
        paid_with_ticket:
          type: boolean
      required:
      - network
      - number
      - paid_with_ticket
    BackupTransfer:
      type: object
      properties:
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        payer:
          type: string
        payee:
          type: string
        amount_minor:
          type: integer
          maximum: 1000000000000000000
          minimum: 1
          format: int64
        paid_at:
          type: string
          format: date-time
          nullable: true
        paid_by:
          type: string
          default: ''
        paid_to:
          type: string
          default: ''
        claimed_minor:
          type: integer
          minimum: 1
          nullable: true
        claimed_at:
          type: string
          format: date-time
          nullable: true
        claim_rejected:
          type: boolean
          default: false
      required:
      - amount_minor
      - created_at
      - id
      - paid_at
      - payee
      - payer
    Balance:
      type: object
      properties:
        name:
          type: string
        amount:
          type: string
          format: decimal
          example: '12.50'
          description: Positive if they are owed it.
      required:
      - amount
      - name
    BalanceDay:
      type: object
      properties:
        date:
          type: string
          format: date
        change:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        balance:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: At the end of the day.
        stated:
          type: boolean
          description: The balance was stated on this day.
      required:
      - balance
      - change
      - date
      - stated
    BalanceHistory:
      type: object
      properties:
        currency:
          type: string
        days:
          type: array
          items:
            $ref: '#/components/schemas/BalanceDay'
      required:
      - currency
      - days
    BalanceParts:
      type: object
      description: Signed, and since the last stated balance, which is the opening.
      properties:
        opening:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        deposits:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        withdrawals:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        adjustments:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        rakeback:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        cash:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        tournaments:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
      required:
      - adjustments
      - cash
      - deposits
      - opening
      - rakeback
      - tournaments
      - withdrawals
    Band:
      type: object
      description: Percentiles of the total result after so many sessions.
      properties:
        sessions:
          type: integer
        p5:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        p25:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        median:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        p75:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        p95:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
      required:
      - median
      - p25
      - p5
      - p75
      - p95
      - sessions
    Bankroll:
      type: object
      properties:
        id:
          type: string
          format: uuid
        room:
          type: string
        room_label:
          type: string
        currency:
          type: string
        balance:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        balance_known:
          type: boolean
          description: There is a deposit, an adjustment or a stated balance.
        stated_at:
          type: string
          format: date-time
          nullable: true
        parts:
          $ref: '#/components/schemas/BalanceParts'
        in_play:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Paid in running sessions, and not yet taken from the balance.
        max_drawdown:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: The largest fall of its results from their best. Money moved
            in or out is not in it.
        current_drawdown:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        tickets_held:
          type: array
          items:
            $ref: '#/components/schemas/HeldTicket'
        ticket_entries:
          type: array
          items:
            $ref: '#/components/schemas/TicketEntry'
          description: Entries paid with a ticket.
        pending:
          $ref: '#/components/schemas/OutsideBalance'
        excluded:
          $ref: '#/components/schemas/OutsideBalance'
        overlaps:
          type: array
          items:
            $ref: '#/components/schemas/Overlap'
          description: Logged sessions during which imported hands were played.
        reserve:
          $ref: '#/components/schemas/Reserve'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
      required:
      - balance
      - balance_known
      - currency
      - current_drawdown
      - excluded
      - id
      - in_play
      - max_drawdown
      - overlaps
      - parts
      - pending
      - reserve
      - room
      - room_label
      - stated_at
      - ticket_entries
      - tickets_held
      - warnings
    BankrollEntry:
      type: object
      properties:
        room:
          type: string
        currency:
          type: string
        kind:
          enum:
          - deposit
          - withdrawal
          - adjustment
          - rakeback
          - balance
          type: string
          x-spec-enum-id: dbb3a1df7b7bffa7
          description: |-
            `balance` is what the room shows, and replaces everything before it.

            * `deposit` - deposit
            * `withdrawal` - withdrawal
            * `adjustment` - adjustment
            * `rakeback` - rakeback
            * `balance` - balance
        amount:
          type: string
          format: decimal
          example: '12.50'
          description: Only an adjustment can be negative.
        date:
          type: string
          format: date
          description: By default, today.
        notes:
          type: string
        id:
          type: string
          format: uuid
          readOnly: true
        effective_at:
          type: string
          format: date-time
          readOnly: true
          description: The moment it was made if dated that day, or else the end of
            its day.
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - amount
      - created_at
      - currency
      - effective_at
      - id
      - kind
      - room
      - updated_at
    BankrollEntryRequest:
      type: object
      description: Money that moved without being played for, or a balance seen at
        the room.
      properties:
        id:
          type: string
          format: uuid
          writeOnly: true
          description: An id of the client's choosing for the new object.
        room:
          type: string
          minLength: 1
        currency:
          type: string
          minLength: 1
        kind:
          enum:
          - deposit
          - withdrawal
          - adjustment
          - rakeback
          - balance
          type: string
          x-spec-enum-id: dbb3a1df7b7bffa7
          description: |-
            `balance` is what the room shows, and replaces everything before it.

            * `deposit` - deposit
            * `withdrawal` - withdrawal
            * `adjustment` - adjustment
            * `rakeback` - rakeback
            * `balance` - balance
        amount:
          type: string
          format: decimal
          example: '12.50'
          description: Only an adjustment can be negative.
        date:
          type: string
          format: date
          description: By default, today.
        notes:
          type: string
      required:
      - amount
      - currency
      - kind
      - room
    BatchReplies:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/BatchReply'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - results
    BatchReply:
      type: object
      properties:
        status:
          type: integer
        body:
          nullable: true
        etag:
          type: string
          nullable: true
          description: Of the object just after that write.
      required:
      - body
      - etag
      - status
    BatchRequest:
      type: object
      properties:
        writes:
          type: array
          items:
            $ref: '#/components/schemas/BatchWriteRequest'
          maxItems: 100
      required:
      - writes
    BatchWriteRequest:
      type: object
      properties:
        method:
          enum:
          - POST
          - PUT
          - PATCH
          - DELETE
          type: string
          description: |-
            * `POST` - POST
            * `PUT` - PUT
            * `PATCH` - PATCH
            * `DELETE` - DELETE
          x-spec-enum-id: b772ea2fa8ef2c02
        path:
          type: string
          minLength: 1
          description: Under `/api/v1/`, such as `sessions/`.
          maxLength: 300
          pattern: ^[!-~]+$
        body:
          nullable: true
        if_match:
          type: string
          maxLength: 200
      required:
      - method
      - path
    Booked:
      type: object
      properties:
        status:
          type: string
        currency:
          type: string
        investment:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
          description: Null unless it counts.
      required:
      - currency
      - investment
      - result
      - status
    BulkClosing:
      type: object
      properties:
        id:
          type: string
          format: uuid
        closed:
          type: integer
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
      required:
      - closed
      - created_at
      - id
      - updated_at
    BuyInRow:
      type: object
      description: What every table shows of its tournaments.
      properties:
        tournaments:
          type: integer
          description: Bonuses are not counted.
        investment:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        returned:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Cash plus tickets.
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Bonuses included.
        bonus:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: The part of the result that came from Cash Drops and Flipouts.
        roi:
          type: number
          format: double
          nullable: true
          description: The result without bonuses, over the investment.
        itm:
          type: number
          format: double
          nullable: true
          description: Among the tournaments for which it is known.
        itm_unknown:
          type: integer
        itm_range:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: 'Low and high: with the undetermined tournaments counted as
            out of the money, and as in.'
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
          description: The initial entry; null where it is not known.
      required:
      - bonus
      - buy_in
      - investment
      - itm
      - itm_range
      - itm_unknown
      - result
      - returned
      - roi
      - tournaments
    CalculationRequest:
      type: object
      description: Send one of `players`, `ledger` and `file`.
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/TypedRowRequest'
        ledger:
          type: string
          minLength: 1
          description: A pasted PokerNow ledger, a table with a header, or lines of
            `name, buy-in, cash-out`.
          maxLength: 1048576
        file:
          type: string
          format: binary
          description: The same as a CSV or .xlsx file.
        currency:
          type: string
          minLength: 1
          description: By default that of the ledger's signs, or else BRL.
        chip_value:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: 'What one unit of the ledger is worth: 0.01 for cents.'
        merges:
          type: array
          items:
            type: array
            items:
              type: string
              minLength: 1
              maxLength: 60
            maxItems: 50
            minItems: 2
          description: Each lists one person's names, the one to keep first.
          maxItems: 100
        merge_by:
          type: array
          items:
            enum:
            - player_id
            - rejoin_suffix
            type: string
            description: |-
              * `player_id` - player_id
              * `rejoin_suffix` - rejoin_suffix
            x-spec-enum-id: c7fcaf6568f88864
          description: Apply every suggestion made by these rules.
          maxItems: 2
        banker:
          type: string
          description: Route every payment through this player.
          maxLength: 60
        absorb:
          enum:
          - player
          - equally
          - winners
          - ''
          type: string
          x-spec-enum-id: 4eab2b502a8c11d7
          description: |-
            Who bears a difference in the pot.

            * `player` - player
            * `equally` - equally
            * `winners` - winners
        absorbed_by:
          type: string
          description: The player, when `absorb` is `player`.
          maxLength: 60
        costs:
          type: array
          items:
            $ref: '#/components/schemas/CostRequest'
          description: Shared costs, such as pizza. In a correction, the list replaces
            the night's.
          maxItems: 50
    CashDay:
      type: object
      description: A row is a dictionary of these and of what names it.
      properties:
        hands:
          type: integer
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        result_bb:
          type: number
          format: double
        bb_per_100:
          type: number
          format: double
          nullable: true
        showdown:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        non_showdown:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        adjusted:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: With all-ins at their exact equity.
        rake:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Your share of rake and fees, by what you put in.
        date:
          type: string
          format: date
      required:
      - adjusted
      - bb_per_100
      - date
      - hands
      - non_showdown
      - rake
      - result
      - result_bb
      - showdown
    CashDeleted:
      type: object
      properties:
        hands:
          type: integer
          description: In which you were dealt in.
        dry_run:
          type: boolean
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - dry_run
      - hands
    CashDeletionRequest:
      type: object
      description: Give `from` and `to`, or `since` and `until`.
      properties:
        currency:
          type: string
          minLength: 1
          description: For the statement, by default the one most played.
        room:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          description: |-
            * `pokerstars.com` - pokerstars.com
            * `pokerstars.es` - pokerstars.es
            * `pokerstars.it` - pokerstars.it
            * `betfair` - betfair
            * `ggpoker` - ggpoker
            * `coinpoker` - coinpoker
            * `winamax` - winamax
            * `888poker` - 888poker
            * `ipoker` - ipoker
            * `wpn` - wpn
            * `partypoker` - partypoker
          x-spec-enum-id: d450e7fc5cf66485
        game:
          enum:
          - holdem
          - omaha
          - short_deck
          - stud
          - draw
          - other
          type: string
          description: |-
            * `holdem` - holdem
            * `omaha` - omaha
            * `short_deck` - short_deck
            * `stud` - stud
            * `draw` - draw
            * `other` - other
          x-spec-enum-id: 559faf7b52e20904
        big_blind:
          type: string
          format: decimal
          example: '12.50'
          description: The stakes.
        table_size:
          type: integer
          maximum: 10
          minimum: 2
        from:
          type: string
          format: date
          description: The first day, in the user's time zone.
        to:
          type: string
          format: date
          description: The last day, in the user's time zone.
        since:
          type: string
          format: date-time
          description: A sitting's `started_at`.
        until:
          type: string
          format: date-time
          description: A sitting's `ended_at`.
        dry_run:
          type: boolean
          default: false
          description: Count them, and delete nothing.
    CashHand:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        number:
          type: string
        room:
          type: string
        currency:
          type: string
        played_at:
          type: string
          format: date-time
          readOnly: true
        game:
          enum:
          - holdem
          - short_deck
          - omaha
          - stud
          - draw
          - other
          type: string
          description: |-
            * `holdem` - holdem
            * `short_deck` - short_deck
            * `omaha` - omaha
            * `stud` - stud
            * `draw` - draw
            * `other` - other
          x-spec-enum-id: 559faf7b52e20904
        table_size:
          type: integer
          nullable: true
        small_blind:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        big_blind:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        position:
          type: string
          readOnly: true
          nullable: true
        cards:
          type: array
          items:
            type: string
          readOnly: true
        board:
          type: array
          items:
            type: string
          readOnly: true
        net:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        net_bb:
          type: number
          format: double
          readOnly: true
      required:
      - big_blind
      - board
      - cards
      - currency
      - game
      - id
      - net
      - net_bb
      - number
      - played_at
      - position
      - room
      - small_blind
      - table_size
    CashHandPage:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/CashHand'
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          description: How a range was read.
      required:
      - count
      - next
      - notes
      - previous
      - results
    CashMonth:
      type: object
      description: A row is a dictionary of these and of what names it.
      properties:
        hands:
          type: integer
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        result_bb:
          type: number
          format: double
        bb_per_100:
          type: number
          format: double
          nullable: true
        showdown:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        non_showdown:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        adjusted:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: With all-ins at their exact equity.
        rake:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Your share of rake and fees, by what you put in.
        month:
          type: string
          description: Such as 2026-03.
      required:
      - adjusted
      - bb_per_100
      - hands
      - month
      - non_showdown
      - rake
      - result
      - result_bb
      - showdown
    CashPosition:
      type: object
      description: A row is a dictionary of these and of what names it.
      properties:
        hands:
          type: integer
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        result_bb:
          type: number
          format: double
        bb_per_100:
          type: number
          format: double
          nullable: true
        showdown:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        non_showdown:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        adjusted:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: With all-ins at their exact equity.
        rake:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Your share of rake and fees, by what you put in.
        position:
          type: string
          readOnly: true
          nullable: true
      required:
      - adjusted
      - bb_per_100
      - hands
      - non_showdown
      - position
      - rake
      - result
      - result_bb
      - showdown
    CashSitting:
      type: object
      description: A row is a dictionary of these and of what names it.
      properties:
        hands:
          type: integer
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        result_bb:
          type: number
          format: double
        bb_per_100:
          type: number
          format: double
          nullable: true
        showdown:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        non_showdown:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        adjusted:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: With all-ins at their exact equity.
        rake:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Your share of rake and fees, by what you put in.
        started_at:
          type: string
          format: date-time
        ended_at:
          type: string
          format: date-time
        minutes:
          type: integer
      required:
      - adjusted
      - bb_per_100
      - ended_at
      - hands
      - minutes
      - non_showdown
      - rake
      - result
      - result_bb
      - showdown
      - started_at
    CashStake:
      type: object
      description: A row is a dictionary of these and of what names it.
      properties:
        hands:
          type: integer
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        result_bb:
          type: number
          format: double
        bb_per_100:
          type: number
          format: double
          nullable: true
        showdown:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        non_showdown:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        adjusted:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: With all-ins at their exact equity.
        rake:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Your share of rake and fees, by what you put in.
        game:
          enum:
          - holdem
          - short_deck
          - omaha
          - stud
          - draw
          - other
          type: string
          description: |-
            * `holdem` - holdem
            * `short_deck` - short_deck
            * `omaha` - omaha
            * `stud` - stud
            * `draw` - draw
            * `other` - other
          x-spec-enum-id: 559faf7b52e20904
        small_blind:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        big_blind:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
      required:
      - adjusted
      - bb_per_100
      - big_blind
      - game
      - hands
      - non_showdown
      - rake
      - result
      - result_bb
      - showdown
      - small_blind
    CashStatement:
      type: object
      properties:
        currency:
          type: string
          nullable: true
        currencies:
          type: array
          items:
            type: string
        totals:
          $ref: '#/components/schemas/CashTotals'
        curve:
          type: array
          items:
            $ref: '#/components/schemas/CashDay'
          description: The running totals at the end of each day.
        curve_by_hand:
          type: array
          items:
            $ref: '#/components/schemas/CashSums'
          description: The running totals, at up to 300 hands.
        days:
          type: array
          items:
            $ref: '#/components/schemas/CashDay'
        by_month:
          type: array
          items:
            $ref: '#/components/schemas/CashMonth'
        by_stakes:
          type: array
          items:
            $ref: '#/components/schemas/CashStake'
        by_position:
          type: array
          items:
            $ref: '#/components/schemas/CashPosition'
        sittings:
          type: array
          items:
            $ref: '#/components/schemas/CashSitting'
          description: The latest first. `cash/hands/` takes their times.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
      required:
      - by_month
      - by_position
      - by_stakes
      - currencies
      - currency
      - curve
      - curve_by_hand
      - days
      - sittings
      - totals
      - warnings
    CashSums:
      type: object
      description: A row is a dictionary of these and of what names it.
      properties:
        hands:
          type: integer
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        result_bb:
          type: number
          format: double
        bb_per_100:
          type: number
          format: double
          nullable: true
        showdown:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        non_showdown:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        adjusted:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: With all-ins at their exact equity.
        rake:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Your share of rake and fees, by what you put in.
      required:
      - adjusted
      - bb_per_100
      - hands
      - non_showdown
      - rake
      - result
      - result_bb
      - showdown
    CashTotals:
      type: object
      description: A row is a dictionary of these and of what names it.
      properties:
        hands:
          type: integer
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        result_bb:
          type: number
          format: double
        bb_per_100:
          type: number
          format: double
          nullable: true
        showdown:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        non_showdown:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        adjusted:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: With all-ins at their exact equity.
        rake:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Your share of rake and fees, by what you put in.
        bb_per_100_interval:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: '95%: low and high. Null under 100 hands.'
        hours:
          type: number
          format: double
          description: Tables played at once count once.
        hourly:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        max_drawdown:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        current_drawdown:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        all_ins:
          type: integer
          description: Those that `adjusted` counts at their equity.
        luck:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: '`result` less `adjusted`.'
        luck_percentile:
          type: number
          format: double
          nullable: true
          description: 'From 0 to 100: the chance that the same all-ins give a worse
            total, plus half the chance of the same one. Null where none could have
            gone two ways.'
      required:
      - adjusted
      - all_ins
      - bb_per_100
      - bb_per_100_interval
      - current_drawdown
      - hands
      - hourly
      - hours
      - luck
      - luck_percentile
      - max_drawdown
      - non_showdown
      - rake
      - result
      - result_bb
      - showdown
    Change:
      type: object
      properties:
        type:
          enum:
          - session
          - running_session
          - bankroll_entry
          - exchange_rate
          - reserve_rule
          - monthly_limit
          - group
          - member
          - chip_set
          - game
          - tab
          - live_game
          - tournament
          - ticket_use
          - payouts
          - screen_name
          - audit
          - closing
          - note
          - player_note
          - study_item
          type: string
          x-spec-enum-id: c741fff46044de37
          description: |-
            Ignore any that you do not know.

            * `session` - session
            * `running_session` - running_session
            * `bankroll_entry` - bankroll_entry
            * `exchange_rate` - exchange_rate
            * `reserve_rule` - reserve_rule
            * `monthly_limit` - monthly_limit
            * `group` - group
            * `member` - member
            * `chip_set` - chip_set
            * `game` - game
            * `tab` - tab
            * `live_game` - live_game
            * `tournament` - tournament
            * `ticket_use` - ticket_use
            * `payouts` - payouts
            * `screen_name` - screen_name
            * `audit` - audit
            * `closing` - closing
            * `note` - note
            * `player_note` - player_note
            * `study_item` - study_item
        id:
          type: string
        deleted:
          type: boolean
        object:
          allOf:
          - $ref: '#/components/schemas/ChangedObject'
          nullable: true
          description: As it is now, in the shape of its `type`.
        etag:
          type: string
          nullable: true
          description: For `If-Match`.
      required:
      - deleted
      - etag
      - id
      - object
      - type
    ChangedObject:
      anyOf:
      - $ref: '#/components/schemas/Session'
      - $ref: '#/components/schemas/RunningSession'
      - $ref: '#/components/schemas/BankrollEntry'
      - $ref: '#/components/schemas/ExchangeRate'
      - $ref: '#/components/schemas/StoredRule'
      - $ref: '#/components/schemas/StoredLimit'
      - $ref: '#/components/schemas/Group'
      - $ref: '#/components/schemas/GroupMember'
      - $ref: '#/components/schemas/StoredChipSet'
      - $ref: '#/components/schemas/Game'
      - $ref: '#/components/schemas/Tab'
      - $ref: '#/components/schemas/LiveGame'
      - $ref: '#/components/schemas/Tournament'
      - $ref: '#/components/schemas/StoredTicketUse'
      - $ref: '#/components/schemas/StoredPayouts'
      - $ref: '#/components/schemas/ScreenName'
      - $ref: '#/components/schemas/Audit'
      - $ref: '#/components/schemas/BulkClosing'
      - $ref: '#/components/schemas/Noted'
      - $ref: '#/components/schemas/StoredPlayerNote'
      - $ref: '#/components/schemas/StudyItem'
    Changes:
      type: object
      properties:
        changes:
          type: array
          items:
            $ref: '#/components/schemas/Change'
        cursor:
          type: string
          description: For the next request. Keep it only once the changes are stored.
        more:
          type: boolean
      required:
      - changes
      - cursor
      - more
    Chart:
      type: object
      properties:
        in_big_blinds:
          $ref: '#/components/schemas/Landmarks'
        in_chips:
          $ref: '#/components/schemas/Landmarks'
        short_hands:
          type: integer
          description: Those begun with 15 big blinds or less.
      required:
      - in_big_blinds
      - in_chips
      - short_hands
    ChipColour:
      type: object
      properties:
        colour:
          type: string
          maxLength: 60
        chips:
          type: integer
          maximum: 1000000000000
          minimum: 1
          format: int64
          description: How many one of this colour counts for.
      required:
      - chips
      - colour
    ChipColourRequest:
      type: object
      properties:
        colour:
          type: string
          minLength: 1
          maxLength: 60
        chips:
          type: integer
          maximum: 1000000000000
          minimum: 1
          format: int64
          description: How many one of this colour counts for.
      required:
      - chips
      - colour
    ChipSet:
      type: object
      properties:
        colours:
          type: array
          items:
            $ref: '#/components/schemas/ChipColour'
          maxItems: 12
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - colours
    ChipSetRequest:
      type: object
      properties:
        colours:
          type: array
          items:
            $ref: '#/components/schemas/ChipColourRequest'
          maxItems: 12
      required:
      - colours
    Claim:
      type: object
      properties:
        amount:
          type: string
          format: decimal
          example: '12.50'
        at:
          type: string
          format: date-time
          nullable: true
      required:
      - amount
      - at
    ClaimConfirmationRequest:
      type: object
      properties:
        amount:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: The claim as you saw it. If it has changed since, that is a
            409.
    Clock:
      type: object
      properties:
        levels:
          type: array
          items:
            $ref: '#/components/schemas/Level'
        index:
          type: integer
          description: Of the current one among `levels`, from 0. The last never ends.
        seconds_left:
          type: number
          format: double
        running:
          type: boolean
        at:
          type: string
          format: date-time
          description: When the server read it.
      required:
      - at
      - index
      - levels
      - running
      - seconds_left
    ClosePendingRequest:
      type: object
      properties:
        filter:
          $ref: '#/components/schemas/SelectionRequest'
        dry_run:
          type: boolean
          default: false
          description: List them, and change nothing.
      required:
      - filter
    Closed:
      type: object
      properties:
        id:
          type: string
          format: uuid
        number:
          type: string
        label:
          type: string
          readOnly: true
        currency:
          type: string
        investment:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        cash:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        tickets:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
      required:
      - cash
      - currency
      - id
      - investment
      - label
      - number
      - result
      - tickets
    ClosedResult:
      type: object
      properties:
        currency:
          type: string
        result:
          type: string
          format: decimal
          example: '12.50'
      required:
      - currency
      - result
    Closing:
      type: object
      properties:
        id:
          type: string
          format: uuid
          nullable: true
          description: For `DELETE closings/{id}/`. Null if nothing was stored.
        closed:
          type: integer
        tournaments:
          type: array
          items:
            $ref: '#/components/schemas/Closed'
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClosedResult'
          description: What they add to each currency's statement.
        left_pending:
          type: array
          items:
            $ref: '#/components/schemas/LeftPending'
          description: 'Their cost is not known: confirm each by hand.'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - closed
      - id
      - left_pending
      - results
      - tournaments
    ClosingTermsRequest:
      type: object
      description: As for a saved night.
      properties:
        banker:
          type: string
          maxLength: 60
        absorb:
          enum:
          - player
          - equally
          - winners
          - ''
          type: string
          description: |-
            * `player` - player
            * `equally` - equally
            * `winners` - winners
          x-spec-enum-id: 4eab2b502a8c11d7
        absorbed_by:
          type: string
          maxLength: 60
    CompactJob:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        kind:
          type: string
          enum:
          - compact
        state:
          enum:
          - queued
          - running
          - done
          - failed
          - cancelled
          type: string
          description: |-
            * `queued` - Queued
            * `running` - Running
            * `done` - Done
            * `failed` - Failed
            * `cancelled` - Cancelled
          x-spec-enum-id: 8637dace037b8ab1
          readOnly: true
        progress:
          type: number
          format: double
          readOnly: true
        result:
          type: object
          description: Always null.
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/Remark'
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - error
      - id
      - kind
      - progress
      - result
      - state
      - updated_at
    ConfirmationRequest:
      type: object
      description: What is left out, or null, is as the files show it.
      properties:
        investment:
          type: string
          format: decimal
          example: '12.50'
          description: All that was paid, re-entries included.
        cash:
          type: string
          format: decimal
          example: '12.50'
          description: Prize plus bounties.
        tickets:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: The face value of tickets won.
        bounties:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: The part of the cash that is bounties.
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: The initial entry.
        currency:
          type: string
          nullable: true
          minLength: 1
          description: Required where the files name none.
        place:
          type: integer
          maximum: 100000000
          minimum: 1
          nullable: true
        itm:
          type: boolean
          nullable: true
          description: By default it follows from the amounts, if it can.
      required:
      - cash
      - investment
    ConvertedOverview:
      type: object
      description: At the user's own rates, each result at its own day's. Play money
        is left out.
      properties:
        currency:
          type: string
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
          description: Null while a rate is missing.
        missing:
          type: array
          items:
            $ref: '#/components/schemas/MissingRate'
        latest_rates:
          type: array
          items:
            $ref: '#/components/schemas/StatedRate'
          description: For each currency, the last rate that was used.
        by_source:
          type: array
          items:
            $ref: '#/components/schemas/SourceTotal'
          nullable: true
        curve:
          type: array
          items:
            $ref: '#/components/schemas/OverviewDay'
          nullable: true
      required:
      - by_source
      - currency
      - curve
      - latest_rates
      - missing
      - result
    ConvertedTotal:
      type: object
      description: At the user's own rates, each result at its own day's. Play money
        is left out.
      properties:
        currency:
          type: string
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
          description: Null while a rate is missing.
        missing:
          type: array
          items:
            $ref: '#/components/schemas/MissingRate'
        latest_rates:
          type: array
          items:
            $ref: '#/components/schemas/StatedRate'
          description: For each currency, the last rate that was used.
      required:
      - currency
      - latest_rates
      - missing
      - result
    CorrectManyRequest:
      type: object
      description: Null hands a matter back to the files.
      properties:
        format:
          enum:
          - mtt
          - satellite
          - spin
          - sit_and_go
          - battle_royale
          - flip_and_go
          - bonus
          - unclassified
          - null
          type: string
          description: |-
            * `mtt` - mtt
            * `satellite` - satellite
            * `spin` - spin
            * `sit_and_go` - sit_and_go
            * `battle_royale` - battle_royale
            * `flip_and_go` - flip_and_go
            * `bonus` - bonus
            * `unclassified` - unclassified
          x-spec-enum-id: a801f3c0cc9fbced
          nullable: true
        room:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          - null
          type: string
          description: |-
            * `pokerstars.com` - pokerstars.com
            * `pokerstars.es` - pokerstars.es
            * `pokerstars.it` - pokerstars.it
            * `betfair` - betfair
            * `ggpoker` - ggpoker
            * `coinpoker` - coinpoker
            * `winamax` - winamax
            * `888poker` - 888poker
            * `ipoker` - ipoker
            * `wpn` - wpn
            * `partypoker` - partypoker
          x-spec-enum-id: d450e7fc5cf66485
          nullable: true
        filter:
          $ref: '#/components/schemas/SelectionRequest'
        dry_run:
          type: boolean
          default: false
          description: Count, and change nothing.
      required:
      - filter
    Corrected:
      type: object
      properties:
        corrected:
          type: integer
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - corrected
    CostRequest:
      type: object
      properties:
        description:
          type: string
          minLength: 1
          maxLength: 100
        paid_by:
          type: string
          minLength: 1
          description: They need not have played.
          maxLength: 60
        amount:
          type: string
          format: decimal
          example: '12.50'
        shared_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 60
          description: Those who split it equally. Name the payer too, if they have
            a share.
          maxItems: 500
          minItems: 1
      required:
      - amount
      - description
      - paid_by
      - shared_by
    CostShare:
      type: object
      properties:
        name:
          type: string
        amount:
          type: string
          format: decimal
          example: '12.50'
      required:
      - amount
      - name
    Count:
      type: object
      properties:
        count:
          type: integer
        chances:
          type: integer
        rate:
          type: number
          format: double
          nullable: true
      required:
      - chances
      - count
      - rate
    CountedRequest:
      type: object
      properties:
        counted:
          enum:
          - session
          - hands
          - both
          type: string
          description: |-
            * `session` - session
            * `hands` - hands
            * `both` - both
          x-spec-enum-id: c0b40619c079c8f0
      required:
      - counted
    Coverage:
      type: object
      properties:
        final:
          type: integer
        pending:
          type: integer
        excluded:
          type: integer
        pending_investment:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: What the pending tournaments have cost so far.
        pending_returned:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: What they have won so far.
        pending_cost_unknown:
          type: integer
          description: Those whose cost is not known.
        pending_result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: So far, of those whose cost is known. It is in no total.
        pending_estimated:
          type: integer
          description: Of unknown cost, but with a price in their name.
        pending_estimate:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: What those would have cost at that price. It is in no total.
        without_currency:
          type: integer
          description: Tournaments whose files name no currency.
      required:
      - excluded
      - final
      - pending
      - pending_cost_unknown
      - pending_estimate
      - pending_estimated
      - pending_investment
      - pending_result
      - pending_returned
      - without_currency
    CredentialsRequest:
      type: object
      properties:
        email:
          type: string
          format: email
          minLength: 1
          maxLength: 254
        password:
          type: string
          minLength: 1
          maxLength: 256
        device:
          type: string
          default: ''
          description: A name for the token in `auth/tokens/`.
          maxLength: 100
        scope:
          enum:
          - full
          - imports
          type: string
          x-spec-enum-id: 82dd05b70cae2006
          default: full
          description: |-
            An `imports` token can upload, read the watcher's imports and their jobs, and sign out.

            * `full` - full
            * `imports` - imports
      required:
      - email
      - password
    CrucialHand:
      type: object
      properties:
        rank:
          type: integer
          description: Its number on the chart, in playing order.
        id:
          type: string
        number:
          type: string
        n:
          type: integer
        cards:
          type: array
          items:
            type: string
            example: Ah
        reasons:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
        stack:
          type: number
        stack_bb:
          type: number
          format: double
        net:
          type: number
        net_bb:
          type: number
          format: double
        zone:
          enum:
          - green
          - yellow
          - orange
          - red
          - dead
          type: string
          description: |-
            * `green` - green
            * `yellow` - yellow
            * `orange` - orange
            * `red` - red
            * `dead` - dead
          x-spec-enum-id: e3337a9bc5562c8a
        zone_after:
          enum:
          - green
          - yellow
          - orange
          - red
          - dead
          type: string
          x-spec-enum-id: e3337a9bc5562c8a
          description: |-
            At the same blinds.

            * `green` - green
            * `yellow` - yellow
            * `orange` - orange
            * `red` - red
            * `dead` - dead
      required:
      - cards
      - id
      - n
      - net
      - net_bb
      - number
      - rank
      - reasons
      - stack
      - stack_bb
      - zone
      - zone_after
    CurrencyPairRequest:
      type: object
      description: '`from` is a Python keyword, so it cannot be declared as the other
        fields are.'
      properties:
        from:
          type: string
          minLength: 1
        to:
          type: string
          minLength: 1
      required:
      - from
      - to
    CurrencyTotal:
      type: object
      description: Its rows do not repeat the currency.
      properties:
        currency:
          type: string
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        by_source:
          type: array
          items:
            $ref: '#/components/schemas/SourceTotal'
        curve:
          type: array
          items:
            $ref: '#/components/schemas/OverviewDay'
      required:
      - by_source
      - currency
      - curve
      - result
    CurrencyYear:
      type: object
      properties:
        currency:
          type: string
        total:
          $ref: '#/components/schemas/YearLine'
        by_month:
          type: array
          items:
            $ref: '#/components/schemas/YearMonth'
        by_room:
          type: array
          items:
            $ref: '#/components/schemas/YearRoom'
        rows:
          type: array
          items:
            $ref: '#/components/schemas/YearRow'
          description: By month and then room.
      required:
      - by_month
      - by_room
      - currency
      - rows
      - total
    CurvePoint:
      type: object
      properties:
        date:
          type: string
          format: date
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        cumulative:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
      required:
      - cumulative
      - date
      - result
    DayRow:
      type: object
      description: What every table shows of its tournaments.
      properties:
        tournaments:
          type: integer
          description: Bonuses are not counted.
        investment:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        returned:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Cash plus tickets.
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Bonuses included.
        bonus:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: The part of the result that came from Cash Drops and Flipouts.
        roi:
          type: number
          format: double
          nullable: true
          description: The result without bonuses, over the investment.
        itm:
          type: number
          format: double
          nullable: true
          description: Among the tournaments for which it is known.
        itm_unknown:
          type: integer
        itm_range:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: 'Low and high: with the undetermined tournaments counted as
            out of the money, and as in.'
        date:
          type: string
          format: date
        buy_ins:
          type: number
          format: double
          nullable: true
          description: The result over the statement's ABI.
        flagged:
          type: boolean
          description: Five buy-ins or more were won or lost.
      required:
      - bonus
      - buy_ins
      - date
      - flagged
      - investment
      - itm
      - itm_range
      - itm_unknown
      - result
      - returned
      - roi
      - tournaments
    DealAnswer:
      type: object
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/DealShare'
          description: What each would take by either method, bounties apart.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - players
    DealQuestionRequest:
      type: object
      properties:
        stacks:
          type: object
          additionalProperties:
            type: integer
            maximum: 1000000000000
            minimum: 0
            format: int64
          description: The chips of each player who is still in.
      required:
      - stacks
    DealShare:
      type: object
      properties:
        name:
          type: string
        icm:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        chips:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
      required:
      - chips
      - icm
      - name
    DeletedRates:
      type: object
      properties:
        deleted:
          type: integer
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - deleted
    DepthFigures:
      type: object
      properties:
        hands:
          type: integer
        net_bb:
          type: number
          format: double
        bb_per_100:
          type: number
          format: double
          nullable: true
        adjusted_bb:
          type: number
          format: double
          description: With each all-in at what it was worth.
        adjusted_bb_per_100:
          type: number
          format: double
          nullable: true
        bb_per_100_interval:
          type: array
          items:
            type: number
          minItems: 2
          maxItems: 2
          nullable: true
          description: 95%. Null where there are fewer than 100.
        adjusted_bb_per_100_interval:
          type: array
          items:
            type: number
          minItems: 2
          maxItems: 2
          nullable: true
          description: 95%. Null where there are fewer than 100.
        aggression_factor:
          type: number
          format: double
          nullable: true
          description: Bets and raises for each call.
        stats:
          $ref: '#/components/schemas/AllStatistics'
        depth:
          enum:
          - 0-10
          - 10-15
          - 15-25
          - 25-40
          - 40-75
          - 75-150
          - over-150
          type: string
          description: |-
            * `0-10` - 0-10
            * `10-15` - 10-15
            * `15-25` - 15-25
            * `25-40` - 25-40
            * `40-75` - 40-75
            * `75-150` - 75-150
            * `over-150` - over-150
          x-spec-enum-id: e692559dd07a937b
      required:
      - adjusted_bb
      - adjusted_bb_per_100
      - adjusted_bb_per_100_interval
      - aggression_factor
      - bb_per_100
      - bb_per_100_interval
      - depth
      - hands
      - net_bb
      - stats
    Device:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        name:
          type: string
          maxLength: 100
        scope:
          enum:
          - full
          - imports
          type: string
          description: |-
            * `full` - Everything
            * `imports` - Only sending room files
          x-spec-enum-id: be9c2d6367aa106f
        current:
          type: boolean
          readOnly: true
          description: Whether this request was made with it.
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
        expires_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - current
      - expires_at
      - id
      - updated_at
    Draft:
      type: object
      properties:
        investment:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        cash:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        tickets:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        bounties:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
          description: Only as you confirmed it by hand. Null lets it follow from
            the amounts.
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        currency:
          type: string
          readOnly: true
          nullable: true
        place:
          type: integer
          nullable: true
        itm:
          type: boolean
          nullable: true
          description: Only as you confirmed it by hand. Null lets it follow from
            the amounts.
        confirmed_by:
          type: string
          readOnly: true
          nullable: true
          description: '`hand`, `audit` or null.'
        is_estimate:
          type: boolean
          description: The cost comes from the name. Have the player check it.
      required:
      - bounties
      - buy_in
      - cash
      - confirmed_by
      - currency
      - investment
      - is_estimate
      - itm
      - place
      - tickets
    DrawnOn:
      type: object
      properties:
        sessions:
          type: integer
          description: Logged ones.
        tournaments:
          type: integer
          description: Imported ones.
        sittings:
          type: integer
          description: Of imported cash hands.
      required:
      - sessions
      - sittings
      - tournaments
    Drill:
      type: object
      properties:
        due:
          type: integer
        question:
          allOf:
          - $ref: '#/components/schemas/DrillQuestion'
          nullable: true
        next_due_at:
          type: string
          format: date-time
          nullable: true
      required:
      - due
      - next_due_at
      - question
    DrillAnswerRequest:
      type: object
      properties:
        hand:
          type: string
          minLength: 1
          maxLength: 100
        turn:
          type: integer
          maximum: 100
          minimum: 1
        answers:
          type: integer
          maximum: 1000000
          minimum: 0
        action:
          enum:
          - fold
          - check
          - call
          - raise
          - all_in
          type: string
          description: |-
            * `fold` - fold
            * `check` - check
            * `call` - call
            * `raise` - raise
            * `all_in` - all_in
          x-spec-enum-id: 86984874ba2063af
      required:
      - action
      - answers
      - hand
      - turn
    DrillQuestion:
      type: object
      properties:
        hand:
          type: string
        turn:
          type: integer
        answers:
          type: integer
          description: Send it back with `hand` and `turn`.
        cards:
          type: array
          items:
            type: string
        position:
          type: string
        players:
          type: integer
        effective_stack_bb:
          type: number
          format: double
        line:
          type: array
          items:
            $ref: '#/components/schemas/EarlierAction'
        assumptions:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
        options:
          type: array
          items:
            $ref: '#/components/schemas/Option'
      required:
      - answers
      - assumptions
      - cards
      - effective_stack_bb
      - hand
      - line
      - options
      - players
      - position
      - turn
    DrillResult:
      type: object
      properties:
        right:
          type: boolean
        streak:
          type: integer
        due_at:
          type: string
          format: date-time
        options:
          type: array
          items:
            $ref: '#/components/schemas/AnsweredOption'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - due_at
      - options
      - right
      - streak
    EarlierAction:
      type: object
      properties:
        position:
          type: string
        action:
          type: string
          description: '`call` (a limp too), `raise` or `all_in`.'
        to:
          type: number
          format: double
          nullable: true
          description: Of a raise or an all-in, in big blinds.
      required:
      - action
      - position
      - to
    Effect:
      type: object
      properties:
        currency:
          type: string
        before:
          $ref: '#/components/schemas/StatementTop'
        after:
          $ref: '#/components/schemas/StatementTop'
      required:
      - after
      - before
      - currency
    EmailRequest:
      type: object
      properties:
        email:
          type: string
          format: email
          minLength: 1
          maxLength: 254
      required:
      - email
    Equity:
      type: object
      properties:
        method:
          enum:
          - exact
          - monte_carlo
          type: string
          description: |-
            * `exact` - exact
            * `monte_carlo` - monte_carlo
          x-spec-enum-id: 75b382468a775f43
        scenarios:
          type: integer
          description: Samples, or boards times assignments of hands to seats.
        seed:
          type: integer
          nullable: true
          description: Send it back to draw the same samples.
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerEquity'
        next_cards:
          type: array
          items:
            $ref: '#/components/schemas/NextCard'
          nullable: true
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
      required:
      - method
      - next_cards
      - players
      - scenarios
      - seed
      - warnings
    EquityJob:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        kind:
          type: string
          enum:
          - equity
        state:
          enum:
          - queued
          - running
          - done
          - failed
          - cancelled
          type: string
          description: |-
            * `queued` - Queued
            * `running` - Running
            * `done` - Done
            * `failed` - Failed
            * `cancelled` - Cancelled
          x-spec-enum-id: 8637dace037b8ab1
          readOnly: true
        progress:
          type: number
          format: double
          readOnly: true
        result:
          allOf:
          - $ref: '#/components/schemas/Equity'
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/Remark'
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - error
      - id
      - kind
      - progress
      - result
      - state
      - updated_at
    EraseAccountJob:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        kind:
          type: string
          enum:
          - erase_account
        state:
          enum:
          - queued
          - running
          - done
          - failed
          - cancelled
          type: string
          description: |-
            * `queued` - Queued
            * `running` - Running
            * `done` - Done
            * `failed` - Failed
            * `cancelled` - Cancelled
          x-spec-enum-id: 8637dace037b8ab1
          readOnly: true
        progress:
          type: number
          format: double
          readOnly: true
        result:
          type: object
          description: Always null.
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/Remark'
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - error
      - id
      - kind
      - progress
      - result
      - state
      - updated_at
    Event:
      type: object
      properties:
        id:
          type: string
          format: uuid
        number:
          type: integer
          description: In order of arrival, from 1.
        kind:
          enum:
          - buy_in
          - rebuy
          - add_on
          - cash_out
          - cost
          - elimination
          - deal
          - clock
          type: string
          description: |-
            * `buy_in` - buy_in
            * `rebuy` - rebuy
            * `add_on` - add_on
            * `cash_out` - cash_out
            * `cost` - cost
            * `elimination` - elimination
            * `deal` - deal
            * `clock` - clock
          x-spec-enum-id: ea15bea61274708c
        at:
          type: string
          format: date-time
        text:
          type: string
          readOnly: true
          description: The line as a sentence.
        player:
          type: string
          readOnly: true
          nullable: true
        amount:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
          description: Null for a cash-out in chips.
        bounty:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        chips:
          type: integer
          nullable: true
        counts:
          type: object
          additionalProperties:
            type: integer
        description:
          type: string
        shared_by:
          type: array
          items:
            type: string
        eliminated_by:
          type: array
          items:
            type: string
        method:
          type: string
          readOnly: true
          nullable: true
        stacks:
          type: object
          additionalProperties:
            type: integer
        action:
          type: string
          readOnly: true
          nullable: true
        by_co_host:
          type: boolean
        struck_at:
          type: string
          format: date-time
          nullable: true
      required:
      - action
      - amount
      - at
      - bounty
      - by_co_host
      - chips
      - counts
      - description
      - eliminated_by
      - id
      - kind
      - method
      - number
      - player
      - shared_by
      - stacks
      - struck_at
      - text
    EveryAllIn:
      type: object
      properties:
        all_ins:
          type: integer
        expected_bb:
          type: number
          format: double
        actual_bb:
          type: number
          format: double
        luck_bb:
          type: number
          format: double
          description: Actual less expected.
        percentile:
          type: number
          format: double
          nullable: true
          description: 'From 0 to 100: the chance that the same all-ins give a worse
            total, plus half the chance of the same one. Null where none could have
            gone two ways.'
        in_bounty_events:
          type: integer
          description: How many of them. Only their chips count.
        curve:
          type: array
          items:
            $ref: '#/components/schemas/LuckyDay'
        luckiest:
          type: array
          items:
            $ref: '#/components/schemas/LuckyHand'
          description: Up to five, in big blinds.
        unluckiest:
          type: array
          items:
            $ref: '#/components/schemas/LuckyHand'
      required:
      - actual_bb
      - all_ins
      - curve
      - expected_bb
      - in_bounty_events
      - luck_bb
      - luckiest
      - percentile
      - unluckiest
    ExchangeRate:
      type: object
      description: '`from` is a Python keyword, so it cannot be declared as the other
        fields are.'
      properties:
        from:
          type: string
        to:
          type: string
        rate:
          type: string
          format: decimal
          example: '12.50'
          description: What one unit of `from` is worth in `to`.
        date:
          type: string
          format: date
          description: It holds from this day until the pair's next rate.
        id:
          type: string
          format: uuid
          readOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - created_at
      - date
      - from
      - id
      - rate
      - to
      - updated_at
    Fall:
      type: object
      properties:
        amount:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Never negative.
        buy_ins:
          type: number
          format: double
          nullable: true
          description: The amount over the ABI.
        tournaments:
          type: integer
          description: Played since the peak.
      required:
      - amount
      - buy_ins
      - tournaments
    Fates:
      type: object
      description: Everything found is stored, a duplicate, skipped (such as cash
        games) or rejected (damaged).
      properties:
        found:
          type: integer
          readOnly: true
        stored:
          type: integer
          default: 0
        duplicate:
          type: integer
          default: 0
        skipped:
          type: integer
          default: 0
        rejected:
          type: integer
          default: 0
      required:
      - found
    FileProblem:
      type: object
      description: A stable code, and a sentence in the reader's language.
      properties:
        code:
          type: string
        detail:
          type: string
        file:
          type: string
        line:
          type: integer
          nullable: true
      required:
      - code
      - detail
      - file
      - line
    Fit:
      type: object
      properties:
        verdict:
          enum:
          - fits
          - does_not_fit
          - needs_balance
          - needs_rule
          type: string
          description: |-
            * `fits` - fits
            * `does_not_fit` - does_not_fit
            * `needs_balance` - needs_balance
            * `needs_rule` - needs_rule
          x-spec-enum-id: a7fa68c452090e24
        fits:
          type: boolean
          nullable: true
        detail:
          type: string
          readOnly: true
        entry:
          type: string
          format: decimal
          example: '12.50'
        balance:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
        required:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: The entry times the rule's buy-ins.
        buy_ins:
          type: number
          format: double
          nullable: true
          description: How many such entries the balance holds.
      required:
      - balance
      - buy_ins
      - detail
      - entry
      - fits
      - required
      - verdict
    FormatRow:
      type: object
      description: What every table shows of its tournaments.
      properties:
        tournaments:
          type: integer
          description: Bonuses are not counted.
        investment:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        returned:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Cash plus tickets.
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Bonuses included.
        bonus:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: The part of the result that came from Cash Drops and Flipouts.
        roi:
          type: number
          format: double
          nullable: true
          description: The result without bonuses, over the investment.
        itm:
          type: number
          format: double
          nullable: true
          description: Among the tournaments for which it is known.
        itm_unknown:
          type: integer
        itm_range:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: 'Low and high: with the undetermined tournaments counted as
            out of the money, and as in.'
        format:
          enum:
          - mtt
          - satellite
          - spin
          - sit_and_go
          - battle_royale
          - flip_and_go
          - bonus
          - unclassified
          type: string
          description: |-
            * `mtt` - mtt
            * `satellite` - satellite
            * `spin` - spin
            * `sit_and_go` - sit_and_go
            * `battle_royale` - battle_royale
            * `flip_and_go` - flip_and_go
            * `bonus` - bonus
            * `unclassified` - unclassified
          x-spec-enum-id: a801f3c0cc9fbced
        label:
          type: string
      required:
      - bonus
      - format
      - investment
      - itm
      - itm_range
      - itm_unknown
      - label
      - result
      - returned
      - roi
      - tournaments
    Game:
      type: object
      description: Takes a settlement, a game or a tab. Fields read from it as `record`,
        or from its `sheet`.
      properties:
        currency:
          type: string
        transfers:
          type: array
          items:
            $ref: '#/components/schemas/Transfer'
        minimal:
          type: boolean
          description: Proved to be the fewest transfers.
        text:
          type: string
          description: Ready for the group chat.
        discrepancy:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Out minus in.
        provisional:
          type: boolean
          description: A difference is still open.
        unsettled:
          type: array
          items:
            $ref: '#/components/schemas/Balance'
          description: Who is left with it.
        settled:
          type: boolean
          description: Nothing is left to pay, here or in the tab that supersedes
            it.
        id:
          type: string
          format: uuid
        group:
          type: string
          format: uuid
          nullable: true
        banker:
          type: string
        unpaid:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: The sum of the transfers that are due.
        share_token:
          type: string
          nullable: true
        share_url:
          type: string
          nullable: true
          readOnly: true
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
        total_in:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        total_out:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        costs:
          type: array
          items:
            $ref: '#/components/schemas/SharedCost'
        balances:
          type: array
          items:
            $ref: '#/components/schemas/Balance'
          description: 'Results and shared costs together: what the transfers settle.'
        players:
          type: array
          items:
            $ref: '#/components/schemas/GamePlayer'
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/Suggestion'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
        played_on:
          type: string
          format: date
        title:
          type: string
        notes:
          type: string
        non_players:
          type: array
          items:
            $ref: '#/components/schemas/NonPlayer'
          description: Those who only paid or shared a cost.
        tab:
          type: string
          format: uuid
          nullable: true
          description: What supersedes its transfers.
        has_unpaid_debts:
          type: boolean
          readOnly: true
          description: In it or its tab. Ask before deleting.
        chip_value:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
        merges:
          type: array
          items:
            type: array
            items:
              type: string
        merge_by:
          type: array
          items:
            type: string
        absorb:
          type: string
        absorbed_by:
          type: string
        corrections:
          type: array
          items:
            $ref: '#/components/schemas/PastCorrection'
      required:
      - absorb
      - absorbed_by
      - balances
      - banker
      - chip_value
      - corrections
      - costs
      - created_at
      - currency
      - discrepancy
      - group
      - has_unpaid_debts
      - id
      - merge_by
      - merges
      - minimal
      - non_players
      - notes
      - played_on
      - players
      - provisional
      - settled
      - share_token
      - share_url
      - suggestions
      - tab
      - text
      - title
      - total_in
      - total_out
      - transfers
      - unpaid
      - unsettled
      - updated_at
      - warnings
    GamePlayer:
      type: object
      properties:
        name:
          type: string
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        cash_out:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        net:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Cash-out minus buy-in, as entered.
        adjustment:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Their part of an absorbed difference.
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Net plus adjustment. Shared costs are no part of it.
        nicknames:
          type: array
          items:
            type: string
          description: Their names in the ledger.
        started_at:
          type: string
          format: date-time
          nullable: true
        minutes:
          type: integer
          nullable: true
        still_seated:
          type: boolean
          description: If so, `minutes` ends at the ledger's last time.
        pix_key:
          type: string
          maxLength: 100
        pix_kind:
          enum:
          - cpf
          - cnpj
          - phone
          - email
          - random
          - ''
          type: string
          x-spec-enum-id: 79e741af59e857ad
          description: |-
            Needed for eleven digits, which could be a CPF or a phone number.

            * `cpf` - cpf
            * `cnpj` - cnpj
            * `phone` - phone
            * `email` - email
            * `random` - random
        payment_note:
          type: string
          description: Another way to pay them.
          maxLength: 140
        show_payment_details:
          type: boolean
          description: Anyone with the link can then read them, a CPF or phone key
            included.
        id:
          type: string
          format: uuid
        member:
          type: string
          format: uuid
          nullable: true
      required:
      - adjustment
      - buy_in
      - cash_out
      - id
      - member
      - minutes
      - name
      - net
      - nicknames
      - result
      - started_at
      - still_seated
    GivenPayouts:
      type: object
      properties:
        currency:
          type: string
          readOnly: true
        prizes:
          type: array
          items:
            type: string
            format: decimal
            example: '12.50'
          description: From first place down.
          maxItems: 2000
        players_left:
          type: array
          items:
            $ref: '#/components/schemas/PlayersLeft'
          readOnly: true
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - currency
      - players_left
    GivenPayoutsRequest:
      type: object
      properties:
        prizes:
          type: array
          items:
            type: string
            format: decimal
            example: '12.50'
          description: From first place down.
          maxItems: 2000
        text:
          type: string
          writeOnly: true
          default: ''
          description: 'In place of `prizes`: a pasted table, such as `2-3 $50`.'
    GradedOption:
      type: object
      properties:
        action:
          enum:
          - fold
          - check
          - call
          - raise
          - all_in
          type: string
          description: |-
            * `fold` - fold
            * `check` - check
            * `call` - call
            * `raise` - raise
            * `all_in` - all_in
          x-spec-enum-id: 86984874ba2063af
        to:
          type: number
          format: double
          nullable: true
          description: Of a raise, in big blinds.
        share:
          type: number
          format: double
          description: Of the hands that reach this decision.
        gain_bb:
          type: number
          format: double
          description: With the hand held, over the first option.
      required:
      - action
      - gain_bb
      - share
      - to
    Grid:
      type: object
      properties:
        hands:
          type: integer
        classes:
          type: array
          items:
            $ref: '#/components/schemas/StartingHand'
          description: All 169, row by row from `AA`.
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
      required:
      - classes
      - hands
      - notes
    GridStatistics:
      type: object
      description: How a starting hand was played before the flop.
      properties:
        vpip:
          $ref: '#/components/schemas/Statistic'
        pfr:
          $ref: '#/components/schemas/Statistic'
        limp:
          $ref: '#/components/schemas/Statistic'
        three_bet:
          $ref: '#/components/schemas/Statistic'
      required:
      - limp
      - pfr
      - three_bet
      - vpip
    Group:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        name:
          type: string
          maxLength: 60
        members:
          type: array
          items:
            $ref: '#/components/schemas/Member'
          readOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - created_at
      - id
      - members
      - name
      - updated_at
    GroupMember:
      type: object
      properties:
        pix_key:
          type: string
          maxLength: 100
        pix_kind:
          enum:
          - cpf
          - cnpj
          - phone
          - email
          - random
          - ''
          type: string
          x-spec-enum-id: 79e741af59e857ad
          description: |-
            Needed for eleven digits, which could be a CPF or a phone number.

            * `cpf` - cpf
            * `cnpj` - cnpj
            * `phone` - phone
            * `email` - email
            * `random` - random
        payment_note:
          type: string
          description: Another way to pay them.
          maxLength: 140
        show_payment_details:
          type: boolean
          description: Anyone with the link can then read them, a CPF or phone key
            included.
        id:
          type: string
          format: uuid
          readOnly: true
        name:
          type: string
          maxLength: 60
        aliases:
          type: array
          items:
            type: string
            maxLength: 60
          description: Their other names in ledgers.
          maxItems: 200
        updated_at:
          type: string
          format: date-time
          readOnly: true
        group:
          type: string
          format: uuid
      required:
      - group
      - id
      - name
      - updated_at
    GroupRequest:
      type: object
      description: People who play together.
      properties:
        id:
          type: string
          format: uuid
          writeOnly: true
          description: An id of the client's choosing for the new object.
        name:
          type: string
          minLength: 1
          maxLength: 60
      required:
      - name
    Hand:
      type: object
      description: What is about the hero is null where they were seated but not dealt
        in.
      properties:
        id:
          type: string
        tournament:
          type: string
          format: uuid
        number:
          type: string
          description: The room's, with any prefix.
        n:
          type: integer
          description: Its place in the tournament, from 1.
        played_at:
          type: string
          format: date-time
        game:
          enum:
          - holdem
          - short_deck
          - omaha
          - stud
          - draw
          - other
          type: string
          description: |-
            * `holdem` - holdem
            * `short_deck` - short_deck
            * `omaha` - omaha
            * `stud` - stud
            * `draw` - draw
            * `other` - other
          x-spec-enum-id: 559faf7b52e20904
        has_replay:
          type: boolean
          description: Stud and draw hands offer only the room's text.
        level:
          type: string
          readOnly: true
          nullable: true
        table:
          type: string
          readOnly: true
          nullable: true
        small_blind:
          type: number
        big_blind:
          type: number
          description: In stud, the small bet.
        ante:
          type: number
        board:
          type: array
          items:
            type: string
            example: Ah
        cards:
          type: array
          items:
            type: string
            example: Ah
          nullable: true
        position:
          enum:
          - UTG
          - UTG+1
          - UTG+2
          - UTG+3
          - LJ
          - HJ
          - CO
          - BTN
          - SB
          - BB
          - null
          type: string
          description: |-
            * `UTG` - UTG
            * `UTG+1` - UTG+1
            * `UTG+2` - UTG+2
            * `UTG+3` - UTG+3
            * `LJ` - LJ
            * `HJ` - HJ
            * `CO` - CO
            * `BTN` - BTN
            * `SB` - SB
            * `BB` - BB
          x-spec-enum-id: f5a62969bcc204a7
          nullable: true
        stack:
          type: number
          nullable: true
          description: At the start, before the ante.
        stack_bb:
          type: number
          format: double
          nullable: true
        effective_stack_bb:
          type: number
          format: double
          nullable: true
          description: At the last pre-flop decision.
        m:
          type: number
          format: double
          nullable: true
        zone:
          enum:
          - green
          - yellow
          - orange
          - red
          - dead
          - null
          type: string
          description: |-
            * `green` - green
            * `yellow` - yellow
            * `orange` - orange
            * `red` - red
            * `dead` - dead
          x-spec-enum-id: e3337a9bc5562c8a
          nullable: true
        situation:
          enum:
          - no_decision
          - open
          - facing_limp
          - facing_open
          - three_bet
          - all_in
          - null
          type: string
          description: |-
            * `no_decision` - no_decision
            * `open` - open
            * `facing_limp` - facing_limp
            * `facing_open` - facing_open
            * `three_bet` - three_bet
            * `all_in` - all_in
          x-spec-enum-id: 36245006ee3e9751
          nullable: true
        net:
          type: number
          nullable: true
        net_bb:
          type: number
          format: double
          nullable: true
      required:
      - ante
      - big_blind
      - board
      - cards
      - effective_stack_bb
      - game
      - has_replay
      - id
      - level
      - m
      - n
      - net
      - net_bb
      - number
      - played_at
      - position
      - situation
      - small_blind
      - stack
      - stack_bb
      - table
      - tournament
      - zone
    HandPage:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Hand'
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          description: Why there are no hands, or how a range was read.
      required:
      - count
      - next
      - notes
      - previous
      - results
    HandToQueueRequest:
      type: object
      properties:
        id:
          type: string
          format: uuid
          writeOnly: true
          description: An id of the client's choosing for the new object.
        hand:
          type: string
          minLength: 1
          description: Its id.
          maxLength: 100
      required:
      - hand
    HeldTicket:
      type: object
      properties:
        name:
          type: string
        value:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        won_in:
          type: string
          description: The tournament's number.
        won_at:
          type: string
          format: date-time
      required:
      - name
      - value
      - won_at
      - won_in
    HostPlayerRequest:
      type: object
      properties:
        player:
          type: string
          format: uuid
          description: The id of one of the night's players.
        minutes:
          type: integer
          minimum: 1
          description: Needed if the ledger has no times.
        room:
          type: string
          minLength: 1
          description: By default, the group's name.
      required:
      - player
    Icm:
      type: object
      description: At the start of the hand. If anything is `missing`, there are no
        shares.
      properties:
        currency:
          type: string
          nullable: true
        prizes:
          type: array
          items:
            type: string
            format: decimal
            example: '12.50'
          description: Still to be won, from first place down.
        shares:
          type: array
          items:
            $ref: '#/components/schemas/Share'
        missing:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
      required:
      - currency
      - missing
      - notes
      - prizes
      - shares
    IcmCalculator:
      type: object
      properties:
        equity:
          type: array
          items:
            type: number
            format: double
          readOnly: true
          description: Each stack's worth, in the payouts' unit.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
      required:
      - equity
      - warnings
    IcmCalculatorRequest:
      type: object
      properties:
        stacks:
          type: array
          items:
            type: number
            format: double
            minimum: 0
          writeOnly: true
          maxItems: 2000
          minItems: 1
        payouts:
          type: array
          items:
            type: number
            format: double
            minimum: 0
          writeOnly: true
          description: From first place down.
          maxItems: 2000
          minItems: 1
      required:
      - payouts
      - stacks
    Import:
      type: object
      properties:
        id:
          type: string
          format: uuid
        files:
          type: integer
        tournaments:
          type: integer
        hands:
          $ref: '#/components/schemas/Fates'
        summaries:
          $ref: '#/components/schemas/Fates'
        title:
          type: string
        state:
          enum:
          - running
          - done
          type: string
          description: |-
            * `running` - running
            * `done` - done
          x-spec-enum-id: 151de787ceaf1e7f
        source:
          enum:
          - watcher
          - folder
          - ''
          type: string
          x-spec-enum-id: 83651c9a47d1e384
          description: |-
            Empty if sent by hand.

            * `watcher` - watcher
            * `folder` - folder
        day:
          type: string
          format: date
          nullable: true
          description: The day whose automatic uploads it holds.
        job:
          type: string
          format: uuid
          nullable: true
        room:
          type: string
        time_zone:
          type: string
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
        problems:
          type: array
          items:
            $ref: '#/components/schemas/FileProblem'
        problems_omitted:
          type: integer
          description: Problems beyond those that a report lists.
        held_elsewhere:
          type: integer
          description: Its tournaments that other imports hold too. Deleting it does
            not remove those.
      required:
      - created_at
      - day
      - files
      - hands
      - held_elsewhere
      - id
      - job
      - problems
      - problems_omitted
      - room
      - source
      - state
      - summaries
      - time_zone
      - title
      - tournaments
      - updated_at
      - warnings
    ImportJob:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        kind:
          type: string
          enum:
          - import
        state:
          enum:
          - queued
          - running
          - done
          - failed
          - cancelled
          type: string
          description: |-
            * `queued` - Queued
            * `running` - Running
            * `done` - Done
            * `failed` - Failed
            * `cancelled` - Cancelled
          x-spec-enum-id: 8637dace037b8ab1
          readOnly: true
        progress:
          type: number
          format: double
          readOnly: true
        result:
          allOf:
          - $ref: '#/components/schemas/Report'
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/Remark'
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - error
      - id
      - kind
      - progress
      - result
      - state
      - updated_at
    ImportRow:
      type: object
      properties:
        id:
          type: string
          format: uuid
        files:
          type: integer
        tournaments:
          type: integer
        hands:
          $ref: '#/components/schemas/Fates'
        summaries:
          $ref: '#/components/schemas/Fates'
        title:
          type: string
        state:
          enum:
          - running
          - done
          type: string
          description: |-
            * `running` - running
            * `done` - done
          x-spec-enum-id: 151de787ceaf1e7f
        source:
          enum:
          - watcher
          - folder
          - ''
          type: string
          x-spec-enum-id: 83651c9a47d1e384
          description: |-
            Empty if sent by hand.

            * `watcher` - watcher
            * `folder` - folder
        day:
          type: string
          format: date
          nullable: true
          description: The day whose automatic uploads it holds.
        job:
          type: string
          format: uuid
          nullable: true
        room:
          type: string
        time_zone:
          type: string
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
      required:
      - created_at
      - day
      - files
      - hands
      - id
      - job
      - room
      - source
      - state
      - summaries
      - time_zone
      - title
      - tournaments
      - updated_at
    ImportTableJob:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        kind:
          type: string
          enum:
          - import_table
        state:
          enum:
          - queued
          - running
          - done
          - failed
          - cancelled
          type: string
          description: |-
            * `queued` - Queued
            * `running` - Running
            * `done` - Done
            * `failed` - Failed
            * `cancelled` - Cancelled
          x-spec-enum-id: 8637dace037b8ab1
          readOnly: true
        progress:
          type: number
          format: double
          readOnly: true
        result:
          allOf:
          - $ref: '#/components/schemas/ImportedSessions'
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/Remark'
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - error
      - id
      - kind
      - progress
      - result
      - state
      - updated_at
    ImportedRates:
      type: object
      properties:
        added:
          type: integer
        replaced:
          type: integer
        unchanged:
          type: integer
        kept:
          type: integer
          description: Days that already had another rate, which stays.
        latest:
          type: array
          items:
            $ref: '#/components/schemas/StatedRate'
          description: Each pair's last rate in the table, as it was read.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
      required:
      - added
      - kept
      - latest
      - replaced
      - unchanged
      - warnings
    ImportedResult:
      type: object
      properties:
        currency:
          type: string
        result:
          type: string
          format: decimal
          example: '12.50'
      required:
      - currency
      - result
    ImportedSessions:
      type: object
      properties:
        format:
          type: string
          description: '`sharkscope`, `poker_bankroll_tracker`, `left_pocket`, `sessions`
            or `entries`.'
        dry_run:
          type: boolean
        created:
          type: integer
          description: Sessions.
        duplicates:
          type: integer
          description: Sessions that were already there.
        entries_created:
          type: integer
          description: Deposits and the like.
        entries_duplicates:
          type: integer
        results:
          type: array
          items:
            $ref: '#/components/schemas/ImportedResult'
          description: Of the new sessions.
        preview:
          type: array
          items:
            $ref: '#/components/schemas/Session'
          description: The first new sessions.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
        columns:
          type: array
          items:
            $ref: '#/components/schemas/TableColumn'
      required:
      - columns
      - created
      - dry_run
      - duplicates
      - entries_created
      - entries_duplicates
      - format
      - preview
      - results
      - warnings
    IssuedToken:
      type: object
      properties:
        token:
          type: string
        scope:
          enum:
          - full
          - imports
          type: string
          description: |-
            * `full` - full
            * `imports` - imports
          x-spec-enum-id: 82dd05b70cae2006
        expires_at:
          type: string
          format: date-time
          description: Use renews it.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - expires_at
      - scope
      - token
    Job:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        kind:
          type: string
          readOnly: true
        state:
          enum:
          - queued
          - running
          - done
          - failed
          - cancelled
          type: string
          description: |-
            * `queued` - Queued
            * `running` - Running
            * `done` - Done
            * `failed` - Failed
            * `cancelled` - Cancelled
          x-spec-enum-id: 8637dace037b8ab1
          readOnly: true
        progress:
          type: number
          format: double
          readOnly: true
        result:
          type: object
          additionalProperties: {}
          readOnly: true
          nullable: true
          description: 'Its type depends on `kind`: see `TypedJob`.'
        error:
          allOf:
          - $ref: '#/components/schemas/Remark'
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - created_at
      - error
      - id
      - kind
      - progress
      - result
      - state
      - updated_at
    KeptBoard:
      type: object
      description: What those who keep the log see.
      properties:
        kind:
          enum:
          - cash
          - tournament
          type: string
          description: |-
            * `cash` - Cash game
            * `tournament` - Tournament
          x-spec-enum-id: 8f7382b37d570a81
        title:
          type: string
        currency:
          type: string
        started_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
        on_the_table:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Put in less taken out. While stacks are counted, it is what
            is still unaccounted for.
        seated:
          type: integer
          readOnly: true
          description: How many have still to cash out, or are still in.
        total_in:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        total_out:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        chip_value:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        rebuy:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        add_on:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        bounty:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        players:
          type: array
          items:
            $ref: '#/components/schemas/LivePlayer'
        prize_pool:
          allOf:
          - $ref: '#/components/schemas/PrizePool'
          nullable: true
        clock:
          allOf:
          - $ref: '#/components/schemas/Clock'
          nullable: true
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: In time order, those struck out too.
        last_number:
          type: integer
        colours:
          type: array
          items:
            $ref: '#/components/schemas/ChipColour'
          readOnly: true
          description: The group's chip set.
      required:
      - add_on
      - bounty
      - buy_in
      - chip_value
      - clock
      - colours
      - currency
      - events
      - kind
      - last_number
      - on_the_table
      - players
      - prize_pool
      - rebuy
      - seated
      - started_at
      - title
      - total_in
      - total_out
      - updated_at
    Landmark:
      type: object
      properties:
        hand:
          type: string
        n:
          type: integer
        stack:
          type: number
        stack_bb:
          type: number
          format: double
      required:
      - hand
      - n
      - stack
      - stack_bb
    Landmarks:
      type: object
      properties:
        start:
          $ref: '#/components/schemas/Landmark'
        peak:
          $ref: '#/components/schemas/Landmark'
        last:
          $ref: '#/components/schemas/Landmark'
        lowest:
          $ref: '#/components/schemas/Landmark'
      required:
      - last
      - lowest
      - peak
      - start
    LastValues:
      type: object
      description: They are absent until a session has been logged.
      properties:
        kind:
          enum:
          - cash
          - tournament
          type: string
          description: |-
            * `cash` - cash
            * `tournament` - tournament
          x-spec-enum-id: 16226bf8ec1d8330
        room:
          type: string
        currency:
          type: string
        game:
          type: string
        stakes:
          type: string
        buy_in:
          type: string
          format: decimal
          example: '12.50'
        fee:
          type: string
          format: decimal
          example: '12.50'
        minutes:
          type: integer
          minimum: 0
          nullable: true
    Leak:
      type: object
      properties:
        position:
          type: string
          nullable: true
        stack:
          allOf:
          - $ref: '#/components/schemas/StackBand'
          nullable: true
        facing:
          enum:
          - first_in
          - all_in
          - limp
          - raise
          - null
          type: string
          description: |-
            * `first_in` - first_in
            * `all_in` - all_in
            * `limp` - limp
            * `raise` - raise
          x-spec-enum-id: 2ff0135f0a960c1c
          nullable: true
        decisions:
          type: integer
        mistakes:
          type: integer
        too_tight:
          type: integer
        too_loose:
          type: integer
        misplayed:
          type: integer
          description: Worth playing, but not in that way.
        ev_lost_bb:
          type: number
          format: double
        thin:
          type: boolean
          description: It rests on fewer than three mistakes.
        hands:
          type: array
          items:
            type: string
          description: The ids of its five costliest.
      required:
      - decisions
      - ev_lost_bb
      - facing
      - hands
      - misplayed
      - mistakes
      - position
      - stack
      - thin
      - too_loose
      - too_tight
    Leaks:
      type: object
      properties:
        reviewed:
          type: integer
        awaiting_review:
          type: integer
          description: Left out, having no review or an outdated one.
        total:
          $ref: '#/components/schemas/Leak'
        leaks:
          type: array
          items:
            $ref: '#/components/schemas/Leak'
          description: By position, stack and what was faced; the costliest first.
        by_position:
          type: array
          items:
            $ref: '#/components/schemas/Leak'
        by_stack:
          type: array
          items:
            $ref: '#/components/schemas/Leak'
      required:
      - awaiting_review
      - by_position
      - by_stack
      - leaks
      - reviewed
      - total
    LeftPending:
      type: object
      properties:
        id:
          type: string
          format: uuid
        number:
          type: string
      required:
      - id
      - number
    Level:
      type: object
      properties:
        minutes:
          type: integer
          minimum: 1
        small_blind:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
          default: 0
        big_blind:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
          default: 0
          description: Zero in a break.
        ante:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
          default: 0
      required:
      - minutes
    LevelRequest:
      type: object
      properties:
        minutes:
          type: integer
          minimum: 1
        small_blind:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
          default: 0
        big_blind:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
          default: 0
          description: Zero in a break.
        ante:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
          default: 0
      required:
      - minutes
    LimitedMonth:
      type: object
      properties:
        first_day:
          type: string
          format: date
        minutes:
          type: integer
          nullable: true
          description: The limit.
        minutes_played:
          type: integer
          description: Tables played at the same time count once.
        minutes_passed:
          type: boolean
        losses:
          type: array
          items:
            $ref: '#/components/schemas/MonthLoss'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
      required:
      - first_day
      - losses
      - minutes
      - minutes_passed
      - minutes_played
      - warnings
    Limits:
      type: object
      properties:
        limits:
          type: object
          additionalProperties:
            type: integer
        rates:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Rate'
      required:
      - limits
      - rates
    ListTotals:
      type: object
      description: What every table shows of its tournaments.
      properties:
        tournaments:
          type: integer
          description: Bonuses are not counted.
        investment:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        returned:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Cash plus tickets.
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Bonuses included.
        bonus:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: The part of the result that came from Cash Drops and Flipouts.
        roi:
          type: number
          format: double
          nullable: true
          description: The result without bonuses, over the investment.
        itm:
          type: number
          format: double
          nullable: true
          description: Among the tournaments for which it is known.
        itm_unknown:
          type: integer
        itm_range:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: 'Low and high: with the undetermined tournaments counted as
            out of the money, and as in.'
        currency:
          type: string
      required:
      - bonus
      - currency
      - investment
      - itm
      - itm_range
      - itm_unknown
      - result
      - returned
      - roi
      - tournaments
    LiveBoard:
      type: object
      description: What anyone with the share link sees.
      properties:
        kind:
          enum:
          - cash
          - tournament
          type: string
          description: |-
            * `cash` - Cash game
            * `tournament` - Tournament
          x-spec-enum-id: 8f7382b37d570a81
        title:
          type: string
        currency:
          type: string
        started_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
        on_the_table:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Put in less taken out. While stacks are counted, it is what
            is still unaccounted for.
        seated:
          type: integer
          readOnly: true
          description: How many have still to cash out, or are still in.
        total_in:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        total_out:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        chip_value:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        rebuy:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        add_on:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        bounty:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        players:
          type: array
          items:
            $ref: '#/components/schemas/LivePlayer'
        prize_pool:
          allOf:
          - $ref: '#/components/schemas/PrizePool'
          nullable: true
        clock:
          allOf:
          - $ref: '#/components/schemas/Clock'
          nullable: true
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: In time order, those struck out too.
        last_number:
          type: integer
      required:
      - add_on
      - bounty
      - buy_in
      - chip_value
      - clock
      - currency
      - events
      - kind
      - last_number
      - on_the_table
      - players
      - prize_pool
      - rebuy
      - seated
      - started_at
      - title
      - total_in
      - total_out
      - updated_at
    LiveGame:
      type: object
      description: What those who keep the log see.
      properties:
        kind:
          enum:
          - cash
          - tournament
          type: string
          description: |-
            * `cash` - Cash game
            * `tournament` - Tournament
          x-spec-enum-id: 8f7382b37d570a81
        title:
          type: string
        currency:
          type: string
        started_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
        on_the_table:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Put in less taken out. While stacks are counted, it is what
            is still unaccounted for.
        seated:
          type: integer
          readOnly: true
          description: How many have still to cash out, or are still in.
        id:
          type: string
          format: uuid
        group:
          type: string
          format: uuid
          nullable: true
        game:
          type: string
          format: uuid
          nullable: true
          description: The saved night, once it is closed.
        total_in:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        total_out:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        chip_value:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        rebuy:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        add_on:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        bounty:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        players:
          type: array
          items:
            $ref: '#/components/schemas/LivePlayer'
        prize_pool:
          allOf:
          - $ref: '#/components/schemas/PrizePool'
          nullable: true
        clock:
          allOf:
          - $ref: '#/components/schemas/Clock'
          nullable: true
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: In time order, those struck out too.
        last_number:
          type: integer
        colours:
          type: array
          items:
            $ref: '#/components/schemas/ChipColour'
          readOnly: true
          description: The group's chip set.
        regulars:
          type: array
          items:
            type: string
          readOnly: true
          description: Who usually plays and has not yet tonight.
        share_token:
          type: string
          nullable: true
          description: The saved night takes it over.
        share_url:
          type: string
          nullable: true
          readOnly: true
        co_host_token:
          type: string
          nullable: true
        co_host_url:
          type: string
          nullable: true
          readOnly: true
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - add_on
      - bounty
      - buy_in
      - chip_value
      - clock
      - co_host_token
      - co_host_url
      - colours
      - currency
      - events
      - game
      - group
      - id
      - kind
      - last_number
      - on_the_table
      - players
      - prize_pool
      - rebuy
      - regulars
      - seated
      - share_token
      - share_url
      - started_at
      - title
      - total_in
      - total_out
      - updated_at
    LiveGameSummary:
      type: object
      description: Takes a night, and reads its `Board`.
      properties:
        kind:
          enum:
          - cash
          - tournament
          type: string
          description: |-
            * `cash` - Cash game
            * `tournament` - Tournament
          x-spec-enum-id: 8f7382b37d570a81
        title:
          type: string
        currency:
          type: string
        started_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
        on_the_table:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Put in less taken out. While stacks are counted, it is what
            is still unaccounted for.
        seated:
          type: integer
          readOnly: true
          description: How many have still to cash out, or are still in.
        id:
          type: string
          format: uuid
        group:
          type: string
          format: uuid
          nullable: true
        game:
          type: string
          format: uuid
          nullable: true
          description: The saved night, once it is closed.
      required:
      - currency
      - game
      - group
      - id
      - kind
      - on_the_table
      - seated
      - started_at
      - title
      - updated_at
    LivePlayer:
      type: object
      properties:
        name:
          type: string
        seated:
          type: boolean
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: All that they have put in.
        cash_out:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: In a tournament, their prize and bounties so far.
        net:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
          description: Null while they are seated.
        rebuys:
          type: integer
        add_ons:
          type: integer
        place:
          type: integer
          nullable: true
        prize:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        bounties:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
      required:
      - add_ons
      - bounties
      - buy_in
      - cash_out
      - name
      - net
      - place
      - prize
      - rebuys
      - seated
    Logged:
      type: object
      properties:
        id:
          type: string
          format: uuid
        number:
          type: integer
          description: In order of arrival, from 1.
        kind:
          enum:
          - buy_in
          - rebuy
          - add_on
          - cash_out
          - cost
          - elimination
          - deal
          - clock
          type: string
          description: |-
            * `buy_in` - buy_in
            * `rebuy` - rebuy
            * `add_on` - add_on
            * `cash_out` - cash_out
            * `cost` - cost
            * `elimination` - elimination
            * `deal` - deal
            * `clock` - clock
          x-spec-enum-id: ea15bea61274708c
        at:
          type: string
          format: date-time
        text:
          type: string
          readOnly: true
          description: The line as a sentence.
        player:
          type: string
          readOnly: true
          nullable: true
        amount:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
          description: Null for a cash-out in chips.
        bounty:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        chips:
          type: integer
          nullable: true
        counts:
          type: object
          additionalProperties:
            type: integer
        description:
          type: string
        shared_by:
          type: array
          items:
            type: string
        eliminated_by:
          type: array
          items:
            type: string
        method:
          type: string
          readOnly: true
          nullable: true
        stacks:
          type: object
          additionalProperties:
            type: integer
        action:
          type: string
          readOnly: true
          nullable: true
        by_co_host:
          type: boolean
        struck_at:
          type: string
          format: date-time
          nullable: true
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          description: '`already_logged`, with the other phone''s line.'
      required:
      - action
      - amount
      - at
      - bounty
      - by_co_host
      - chips
      - counts
      - description
      - eliminated_by
      - id
      - kind
      - method
      - number
      - player
      - shared_by
      - stacks
      - struck_at
      - text
    LossLimitRequest:
      type: object
      properties:
        currency:
          type: string
          minLength: 1
        amount:
          type: string
          format: decimal
          example: '12.50'
      required:
      - amount
      - currency
    Luck:
      type: object
      properties:
        expected_net:
          type: number
        actual_net:
          type: number
        difference:
          type: number
          description: Actual less expected.
        expected_bb:
          type: number
          format: double
        actual_bb:
          type: number
          format: double
        difference_bb:
          type: number
          format: double
        equity:
          type: number
          format: double
          description: When the betting ended.
      required:
      - actual_bb
      - actual_net
      - difference
      - difference_bb
      - equity
      - expected_bb
      - expected_net
    LuckOverTime:
      type: object
      description: '`adjusted` has every measured all-in. The figures beside it are
        of two-way Hold''em with no bounty.'
      properties:
        all_ins:
          type: integer
        expected_bb:
          type: number
          format: double
        actual_bb:
          type: number
          format: double
        luck_bb:
          type: number
          format: double
          description: Actual less expected.
        curve:
          type: array
          items:
            $ref: '#/components/schemas/LuckyDay'
          description: By the day on which each tournament ended.
        adjusted:
          $ref: '#/components/schemas/EveryAllIn'
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
      required:
      - actual_bb
      - adjusted
      - all_ins
      - curve
      - expected_bb
      - luck_bb
      - notes
    LuckTotal:
      type: object
      properties:
        all_ins:
          type: integer
        expected_bb:
          type: number
          format: double
        actual_bb:
          type: number
          format: double
        luck_bb:
          type: number
          format: double
          description: Actual less expected.
        percentile:
          type: number
          format: double
          nullable: true
          description: 'From 0 to 100: the chance that the same all-ins give a worse
            total, plus half the chance of the same one. Null where none could have
            gone two ways.'
      required:
      - actual_bb
      - all_ins
      - expected_bb
      - luck_bb
      - percentile
    LuckyDay:
      type: object
      properties:
        date:
          type: string
          format: date
        all_ins:
          type: integer
        luck_bb:
          type: number
          format: double
        cumulative_bb:
          type: number
          format: double
      required:
      - all_ins
      - cumulative_bb
      - date
      - luck_bb
    LuckyHand:
      type: object
      description: What is about the hero is null where they were seated but not dealt
        in.
      properties:
        id:
          type: string
        tournament:
          type: string
          format: uuid
        number:
          type: string
          description: The room's, with any prefix.
        n:
          type: integer
          description: Its place in the tournament, from 1.
        played_at:
          type: string
          format: date-time
        game:
          enum:
          - holdem
          - short_deck
          - omaha
          - stud
          - draw
          - other
          type: string
          description: |-
            * `holdem` - holdem
            * `short_deck` - short_deck
            * `omaha` - omaha
            * `stud` - stud
            * `draw` - draw
            * `other` - other
          x-spec-enum-id: 559faf7b52e20904
        has_replay:
          type: boolean
          description: Stud and draw hands offer only the room's text.
        level:
          type: string
          readOnly: true
          nullable: true
        table:
          type: string
          readOnly: true
          nullable: true
        small_blind:
          type: number
        big_blind:
          type: number
          description: In stud, the small bet.
        ante:
          type: number
        board:
          type: array
          items:
            type: string
            example: Ah
        cards:
          type: array
          items:
            type: string
            example: Ah
          nullable: true
        position:
          enum:
          - UTG
          - UTG+1
          - UTG+2
          - UTG+3
          - LJ
          - HJ
          - CO
          - BTN
          - SB
          - BB
          - null
          type: string
          description: |-
            * `UTG` - UTG
            * `UTG+1` - UTG+1
            * `UTG+2` - UTG+2
            * `UTG+3` - UTG+3
            * `LJ` - LJ
            * `HJ` - HJ
            * `CO` - CO
            * `BTN` - BTN
            * `SB` - SB
            * `BB` - BB
          x-spec-enum-id: f5a62969bcc204a7
          nullable: true
        stack:
          type: number
          nullable: true
          description: At the start, before the ante.
        stack_bb:
          type: number
          format: double
          nullable: true
        effective_stack_bb:
          type: number
          format: double
          nullable: true
          description: At the last pre-flop decision.
        m:
          type: number
          format: double
          nullable: true
        zone:
          enum:
          - green
          - yellow
          - orange
          - red
          - dead
          - null
          type: string
          description: |-
            * `green` - green
            * `yellow` - yellow
            * `orange` - orange
            * `red` - red
            * `dead` - dead
          x-spec-enum-id: e3337a9bc5562c8a
          nullable: true
        situation:
          enum:
          - no_decision
          - open
          - facing_limp
          - facing_open
          - three_bet
          - all_in
          - null
          type: string
          description: |-
            * `no_decision` - no_decision
            * `open` - open
            * `facing_limp` - facing_limp
            * `facing_open` - facing_open
            * `three_bet` - three_bet
            * `all_in` - all_in
          x-spec-enum-id: 36245006ee3e9751
          nullable: true
        net:
          type: number
          nullable: true
        net_bb:
          type: number
          format: double
          nullable: true
        adjusted:
          $ref: '#/components/schemas/Adjusted'
      required:
      - adjusted
      - ante
      - big_blind
      - board
      - cards
      - effective_stack_bb
      - game
      - has_replay
      - id
      - level
      - m
      - n
      - net
      - net_bb
      - number
      - played_at
      - position
      - situation
      - small_blind
      - stack
      - stack_bb
      - table
      - tournament
      - zone
    Me:
      type: object
      properties:
        email:
          type: string
          format: email
          readOnly: true
        plan:
          enum:
          - free
          - pro
          - max
          type: string
          description: |-
            * `free` - Free
            * `pro` - Pro
            * `max` - Max
          x-spec-enum-id: 59150a6cf83af010
          readOnly: true
        time_zone:
          type: string
        language:
          enum:
          - en
          - pt-br
          - null
          type: string
          x-spec-enum-id: 9ca9f9019a481c97
          nullable: true
          description: |-
            `null` follows Accept-Language.

            * `en` - English
            * `pt-br` - Português
        sessions:
          allOf:
          - $ref: '#/components/schemas/Quota'
          readOnly: true
        features:
          type: array
          items:
            type: string
          readOnly: true
          description: The paid features that the plan has.
        updated_at:
          type: string
          format: date-time
          readOnly: true
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - email
      - features
      - plan
      - sessions
      - updated_at
    Member:
      type: object
      properties:
        pix_key:
          type: string
          maxLength: 100
        pix_kind:
          enum:
          - cpf
          - cnpj
          - phone
          - email
          - random
          - ''
          type: string
          x-spec-enum-id: 79e741af59e857ad
          description: |-
            Needed for eleven digits, which could be a CPF or a phone number.

            * `cpf` - cpf
            * `cnpj` - cnpj
            * `phone` - phone
            * `email` - email
            * `random` - random
        payment_note:
          type: string
          description: Another way to pay them.
          maxLength: 140
        show_payment_details:
          type: boolean
          description: Anyone with the link can then read them, a CPF or phone key
            included.
        id:
          type: string
          format: uuid
          readOnly: true
        name:
          type: string
          maxLength: 60
        aliases:
          type: array
          items:
            type: string
            maxLength: 60
          description: Their other names in ledgers.
          maxItems: 200
        updated_at:
          type: string
          format: date-time
          readOnly: true
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - id
      - name
      - updated_at
    MemberMergeOrDryRunRequest:
      type: object
      properties:
        member:
          type: string
          format: uuid
          description: The member who is to become an alias of this one.
        dry_run:
          type: boolean
          default: false
          description: Give the `warnings`, and merge nothing.
      required:
      - member
    MemberMergeRequest:
      type: object
      properties:
        member:
          type: string
          format: uuid
          description: The member who is to become an alias of this one.
      required:
      - member
    MemberRequest:
      type: object
      properties:
        pix_key:
          type: string
          maxLength: 100
        pix_kind:
          enum:
          - cpf
          - cnpj
          - phone
          - email
          - random
          - ''
          type: string
          x-spec-enum-id: 79e741af59e857ad
          description: |-
            Needed for eleven digits, which could be a CPF or a phone number.

            * `cpf` - cpf
            * `cnpj` - cnpj
            * `phone` - phone
            * `email` - email
            * `random` - random
        payment_note:
          type: string
          description: Another way to pay them.
          maxLength: 140
        show_payment_details:
          type: boolean
          description: Anyone with the link can then read them, a CPF or phone key
            included.
        name:
          type: string
          minLength: 1
          maxLength: 60
        aliases:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 60
          description: Their other names in ledgers.
          maxItems: 200
      required:
      - name
    MentorReport:
      type: object
      properties:
        tournament:
          type: string
          format: uuid
        updated_at:
          type: string
          format: date-time
        outdated:
          type: boolean
        sections:
          type: array
          items:
            $ref: '#/components/schemas/ReportSection'
        zones:
          type: array
          items:
            $ref: '#/components/schemas/ReportZone'
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
      required:
      - notes
      - outdated
      - sections
      - tournament
      - updated_at
      - zones
    MentorReportJob:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        kind:
          type: string
          enum:
          - mentor_report
        state:
          enum:
          - queued
          - running
          - done
          - failed
          - cancelled
          type: string
          description: |-
            * `queued` - Queued
            * `running` - Running
            * `done` - Done
            * `failed` - Failed
            * `cancelled` - Cancelled
          x-spec-enum-id: 8637dace037b8ab1
          readOnly: true
        progress:
          type: number
          format: double
          readOnly: true
        result:
          allOf:
          - $ref: '#/components/schemas/ReviewedCount'
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/Remark'
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - error
      - id
      - kind
      - progress
      - result
      - state
      - updated_at
    MergeMembersJob:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        kind:
          type: string
          enum:
          - merge_members
        state:
          enum:
          - queued
          - running
          - done
          - failed
          - cancelled
          type: string
          description: |-
            * `queued` - Queued
            * `running` - Running
            * `done` - Done
            * `failed` - Failed
            * `cancelled` - Cancelled
          x-spec-enum-id: 8637dace037b8ab1
          readOnly: true
        progress:
          type: number
          format: double
          readOnly: true
        result:
          allOf:
          - $ref: '#/components/schemas/MergedMember'
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/Remark'
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - error
      - id
      - kind
      - progress
      - result
      - state
      - updated_at
    MergedMember:
      type: object
      properties:
        pix_key:
          type: string
          maxLength: 100
        pix_kind:
          enum:
          - cpf
          - cnpj
          - phone
          - email
          - random
          - ''
          type: string
          x-spec-enum-id: 79e741af59e857ad
          description: |-
            Needed for eleven digits, which could be a CPF or a phone number.

            * `cpf` - cpf
            * `cnpj` - cnpj
            * `phone` - phone
            * `email` - email
            * `random` - random
        payment_note:
          type: string
          description: Another way to pay them.
          maxLength: 140
        show_payment_details:
          type: boolean
          description: Anyone with the link can then read them, a CPF or phone key
            included.
        id:
          type: string
          format: uuid
          readOnly: true
        name:
          type: string
          maxLength: 60
        aliases:
          type: array
          items:
            type: string
            maxLength: 60
          description: Their other names in ledgers.
          maxItems: 200
        updated_at:
          type: string
          format: date-time
          readOnly: true
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
      required:
      - id
      - name
      - updated_at
      - warnings
    MissingRate:
      type: object
      description: '`from` is a Python keyword, so it cannot be declared as the other
        fields are.'
      properties:
        from:
          type: string
        to:
          type: string
        days:
          type: array
          items:
            type: string
            format: date
          description: Those with a result. A rate dated on the first serves them
            all.
      required:
      - days
      - from
      - to
    MoneyEstimate:
      type: object
      properties:
        low:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        high:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        rough:
          type: boolean
      required:
      - high
      - low
      - rough
    MonthLoss:
      type: object
      properties:
        currency:
          type: string
        amount:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: The limit.
        lost:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        passed:
          type: boolean
      required:
      - amount
      - currency
      - lost
      - passed
    MonthRow:
      type: object
      description: What every table shows of its tournaments.
      properties:
        tournaments:
          type: integer
          description: Bonuses are not counted.
        investment:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        returned:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Cash plus tickets.
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Bonuses included.
        bonus:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: The part of the result that came from Cash Drops and Flipouts.
        roi:
          type: number
          format: double
          nullable: true
          description: The result without bonuses, over the investment.
        itm:
          type: number
          format: double
          nullable: true
          description: Among the tournaments for which it is known.
        itm_unknown:
          type: integer
        itm_range:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: 'Low and high: with the undetermined tournaments counted as
            out of the money, and as in.'
        month:
          type: string
          description: Such as `2026-03`.
      required:
      - bonus
      - investment
      - itm
      - itm_range
      - itm_unknown
      - month
      - result
      - returned
      - roi
      - tournaments
    MonthlyLimitsRequest:
      type: object
      properties:
        minutes:
          type: integer
          minimum: 0
          nullable: true
        losses:
          type: array
          items:
            $ref: '#/components/schemas/LossLimitRequest'
    NewClaimRequest:
      type: object
      properties:
        amount:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: By default, all that is due.
    NewEventRequest:
      type: object
      properties:
        kind:
          enum:
          - buy_in
          - rebuy
          - add_on
          - cash_out
          - cost
          - elimination
          - deal
          - clock
          type: string
          description: |-
            * `buy_in` - buy_in
            * `rebuy` - rebuy
            * `add_on` - add_on
            * `cash_out` - cash_out
            * `cost` - cost
            * `elimination` - elimination
            * `deal` - deal
            * `clock` - clock
          x-spec-enum-id: ea15bea61274708c
        player:
          type: string
          minLength: 1
          description: Who bought, cashed out, paid or was eliminated.
          maxLength: 60
        amount:
          type: string
          format: decimal
          example: '12.50'
          description: By default the night's own, for a buy-in, a rebuy or an add-on.
        chips:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
          description: In place of an amount.
        counts:
          type: object
          additionalProperties:
            type: integer
            maximum: 1000000000000
            minimum: 0
            format: int64
          description: 'In place of chips: how many of each colour of the group''s
            set.'
        description:
          type: string
          description: Of a cost.
          maxLength: 60
        shared_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 60
          description: Of a cost. By default, all who have played so far.
          maxItems: 500
        eliminated_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 60
          description: They share the player's bounty.
          maxItems: 500
        method:
          enum:
          - icm
          - chips
          type: string
          x-spec-enum-id: 2cdf95493171621a
          description: |-
            Of a deal.

            * `icm` - icm
            * `chips` - chips
        stacks:
          type: object
          additionalProperties:
            type: integer
            maximum: 1000000000000
            minimum: 0
            format: int64
          description: 'Of a deal: the chips of each player who is still in.'
        action:
          enum:
          - start
          - pause
          - next
          - previous
          - reset
          type: string
          x-spec-enum-id: bc2ac803f58b2a6f
          description: |-
            Of the clock.

            * `start` - start
            * `pause` - pause
            * `next` - next
            * `previous` - previous
            * `reset` - reset
        replaces:
          type: string
          format: uuid
          description: A wrong line, to strike out. This one takes its time.
        key:
          type: string
          minLength: 1
          description: Sent again, it records nothing more.
          maxLength: 64
        at:
          type: string
          format: date-time
          description: When it was tapped, if it had to wait for a signal.
        device:
          type: string
          minLength: 1
          description: Any name for this phone. See `seen`.
          maxLength: 64
        seen:
          type: integer
          minimum: 0
          description: The `last_number` that this device had. If another has since
            written the same within a minute, it counts once.
      required:
      - kind
    NewExchangeRateRequest:
      type: object
      description: What one unit of `from` is worth in `to`, from a day on.
      properties:
        from:
          type: string
          minLength: 1
        to:
          type: string
          minLength: 1
        id:
          type: string
          format: uuid
          writeOnly: true
          description: An id of the client's choosing for the new object.
        rate:
          type: string
          format: decimal
          example: '12.50'
          description: What one unit of `from` is worth in `to`.
        date:
          type: string
          format: date
          description: It holds from this day until the pair's next rate.
      required:
      - date
      - from
      - rate
      - to
    NewGameRequest:
      type: object
      description: Send one of `players`, `ledger` and `file`. A PokerNow ledger needs
        `chip_value`.
      properties:
        id:
          type: string
          format: uuid
          writeOnly: true
          description: An id of the client's choosing for the new object.
        players:
          type: array
          items:
            $ref: '#/components/schemas/TypedRowRequest'
        ledger:
          type: string
          minLength: 1
          description: A pasted PokerNow ledger, a table with a header, or lines of
            `name, buy-in, cash-out`.
          maxLength: 1048576
        file:
          type: string
          format: binary
          description: The same as a CSV or .xlsx file.
        currency:
          type: string
          minLength: 1
        chip_value:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: 'What one unit of the ledger is worth: 0.01 for cents.'
        merges:
          type: array
          items:
            type: array
            items:
              type: string
              minLength: 1
              maxLength: 60
            maxItems: 50
            minItems: 2
          description: Each lists one person's names, the one to keep first.
          maxItems: 100
        merge_by:
          type: array
          items:
            enum:
            - player_id
            - rejoin_suffix
            type: string
            description: |-
              * `player_id` - player_id
              * `rejoin_suffix` - rejoin_suffix
            x-spec-enum-id: c7fcaf6568f88864
          description: Apply every suggestion made by these rules.
          maxItems: 2
        banker:
          type: string
          description: Route every payment through this player.
          maxLength: 60
        absorb:
          enum:
          - player
          - equally
          - winners
          - ''
          type: string
          x-spec-enum-id: 4eab2b502a8c11d7
          description: |-
            Who bears a difference in the pot.

            * `player` - player
            * `equally` - equally
            * `winners` - winners
        absorbed_by:
          type: string
          description: The player, when `absorb` is `player`.
          maxLength: 60
        costs:
          type: array
          items:
            $ref: '#/components/schemas/CostRequest'
          description: Shared costs, such as pizza. In a correction, the list replaces
            the night's.
          maxItems: 50
        played_on:
          type: string
          format: date
          description: By default the ledger's first day, or today.
        title:
          type: string
          description: Guests see it.
          maxLength: 100
        notes:
          type: string
          description: Guests do not.
          maxLength: 2000
        group:
          type: string
          format: uuid
          nullable: true
      required:
      - currency
    NewLiveGameRequest:
      type: object
      description: A setting that is not given is as on the group's last night.
      properties:
        id:
          type: string
          format: uuid
          writeOnly: true
          description: An id of the client's choosing for the new object.
        title:
          type: string
          maxLength: 100
        chip_value:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: What one chip is worth, in a cash night.
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: For a line that names no amount.
        rebuy:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: By default, the buy-in.
        add_on:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
        bounty:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: Paid beside each entry, and put on that head.
        payouts:
          type: array
          items:
            type: string
            format: decimal
            example: '12.50'
          description: Percentages, or amounts that add up to the pool. Empty for
            those suggested for the field.
          maxItems: 100
        levels:
          type: array
          items:
            $ref: '#/components/schemas/LevelRequest'
          description: Empty for the usual ones.
          maxItems: 100
        currency:
          type: string
          minLength: 1
        kind:
          enum:
          - cash
          - tournament
          type: string
          description: |-
            * `cash` - Cash game
            * `tournament` - Tournament
          x-spec-enum-id: 8f7382b37d570a81
          default: cash
        group:
          type: string
          format: uuid
          nullable: true
      required:
      - currency
    NewMemberRequest:
      type: object
      description: One of a group's players.
      properties:
        id:
          type: string
          format: uuid
          writeOnly: true
          description: An id of the client's choosing for the new object.
        pix_key:
          type: string
          maxLength: 100
        pix_kind:
          enum:
          - cpf
          - cnpj
          - phone
          - email
          - random
          - ''
          type: string
          x-spec-enum-id: 79e741af59e857ad
          description: |-
            Needed for eleven digits, which could be a CPF or a phone number.

            * `cpf` - cpf
            * `cnpj` - cnpj
            * `phone` - phone
            * `email` - email
            * `random` - random
        payment_note:
          type: string
          description: Another way to pay them.
          maxLength: 140
        show_payment_details:
          type: boolean
          description: Anyone with the link can then read them, a CPF or phone key
            included.
        name:
          type: string
          minLength: 1
          maxLength: 60
        aliases:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 60
          description: Their other names in ledgers.
          maxItems: 200
      required:
      - name
    NewTabRequest:
      type: object
      properties:
        id:
          type: string
          format: uuid
          writeOnly: true
          description: An id of the client's choosing for the new object.
        group:
          type: string
          format: uuid
        games:
          type: array
          items:
            type: string
            format: uuid
          description: By default, every night of the group that has unpaid transfers
            and is in no tab.
          maxItems: 500
        currency:
          type: string
          minLength: 1
        banker:
          type: string
          maxLength: 60
      required:
      - group
    NextCard:
      type: object
      properties:
        card:
          type: string
        equity:
          type: number
          format: double
          nullable: true
          description: Null if the card never came.
        margin:
          type: number
          format: double
          nullable: true
      required:
      - card
      - equity
      - margin
    NonPlayer:
      type: object
      properties:
        pix_key:
          type: string
          maxLength: 100
        pix_kind:
          enum:
          - cpf
          - cnpj
          - phone
          - email
          - random
          - ''
          type: string
          x-spec-enum-id: 79e741af59e857ad
          description: |-
            Needed for eleven digits, which could be a CPF or a phone number.

            * `cpf` - cpf
            * `cnpj` - cnpj
            * `phone` - phone
            * `email` - email
            * `random` - random
        payment_note:
          type: string
          description: Another way to pay them.
          maxLength: 140
        show_payment_details:
          type: boolean
          description: Anyone with the link can then read them, a CPF or phone key
            included.
        id:
          type: string
          format: uuid
        name:
          type: string
        member:
          type: string
          format: uuid
          nullable: true
      required:
      - id
      - member
      - name
    Note:
      type: object
      properties:
        tags:
          type: array
          items:
            type: string
        note:
          type: string
        updated_at:
          type: string
          format: date-time
          nullable: true
          description: Null while nothing is written.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - note
      - tags
      - updated_at
    Noted:
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          type: string
          description: '`tournament`, `hand` or `cash_hand`.'
        network:
          type: string
        tournament_number:
          type: string
          readOnly: true
          nullable: true
          description: Null for a cash hand.
        hand_number:
          type: string
          readOnly: true
          nullable: true
          description: Null for a tournament.
        tournament:
          type: string
          format: uuid
          nullable: true
          description: Its id, while it is imported.
        hand:
          type: string
          nullable: true
          description: Its id, while it is imported.
        tags:
          type: array
          items:
            type: string
        note:
          type: string
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
      required:
      - created_at
      - hand
      - hand_number
      - id
      - kind
      - network
      - note
      - tags
      - tournament
      - tournament_number
      - updated_at
    Odds:
      type: object
      properties:
        probability:
          type: number
          format: double
          maximum: 1
          minimum: 0
          nullable: true
          description: From 0 to 1.
        odds:
          type: number
          format: double
          minimum: 0
          nullable: true
          description: 'Against: 4 is 4:1. Null for what cannot happen.'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
    OddsRequest:
      type: object
      properties:
        probability:
          type: number
          format: double
          maximum: 1
          minimum: 0
          nullable: true
          description: From 0 to 1.
        odds:
          type: number
          format: double
          minimum: 0
          nullable: true
          description: 'Against: 4 is 4:1. Null for what cannot happen.'
    Opponent:
      type: object
      properties:
        id:
          type: string
        room:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          x-spec-enum-id: d450e7fc5cf66485
          description: |-
            Of its network's, the one where you met most.

            * `pokerstars.com` - pokerstars.com
            * `pokerstars.es` - pokerstars.es
            * `pokerstars.it` - pokerstars.it
            * `betfair` - betfair
            * `ggpoker` - ggpoker
            * `coinpoker` - coinpoker
            * `winamax` - winamax
            * `888poker` - 888poker
            * `ipoker` - ipoker
            * `wpn` - wpn
            * `partypoker` - partypoker
        name:
          type: string
        last_played_at:
          type: string
          format: date-time
        note:
          type: string
        colour:
          type: string
          readOnly: true
          nullable: true
        hands:
          type: integer
          description: All that you have of theirs, whatever the filters.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - colour
      - hands
      - id
      - last_played_at
      - name
      - note
      - room
    OpponentPage:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Opponent'
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
      required:
      - count
      - next
      - notes
      - previous
      - results
    OpponentSheet:
      type: object
      properties:
        id:
          type: string
        room:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          x-spec-enum-id: d450e7fc5cf66485
          description: |-
            Of its network's, the one where you met most.

            * `pokerstars.com` - pokerstars.com
            * `pokerstars.es` - pokerstars.es
            * `pokerstars.it` - pokerstars.it
            * `betfair` - betfair
            * `ggpoker` - ggpoker
            * `coinpoker` - coinpoker
            * `winamax` - winamax
            * `888poker` - 888poker
            * `ipoker` - ipoker
            * `wpn` - wpn
            * `partypoker` - partypoker
        name:
          type: string
        last_played_at:
          type: string
          format: date-time
        note:
          type: string
        colour:
          type: string
          readOnly: true
          nullable: true
        hands:
          type: integer
        net_bb:
          type: number
          format: double
        bb_per_100:
          type: number
          format: double
          nullable: true
        adjusted_bb:
          type: number
          format: double
          description: With each all-in at what it was worth.
        adjusted_bb_per_100:
          type: number
          format: double
          nullable: true
        bb_per_100_interval:
          type: array
          items:
            type: number
          minItems: 2
          maxItems: 2
          nullable: true
          description: 95%. Null where there are fewer than 100.
        adjusted_bb_per_100_interval:
          type: array
          items:
            type: number
          minItems: 2
          maxItems: 2
          nullable: true
          description: 95%. Null where there are fewer than 100.
        aggression_factor:
          type: number
          format: double
          nullable: true
          description: Bets and raises for each call.
        stats:
          $ref: '#/components/schemas/AllStatistics'
        by_position:
          type: array
          items:
            $ref: '#/components/schemas/PositionFigures'
        by_depth:
          type: array
          items:
            $ref: '#/components/schemas/DepthFigures'
        spins:
          allOf:
          - $ref: '#/components/schemas/Spins'
          nullable: true
          description: Of the Spins among these hands.
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          description: '`statistics_incomplete` while earlier imports are read again.'
      required:
      - adjusted_bb
      - adjusted_bb_per_100
      - adjusted_bb_per_100_interval
      - aggression_factor
      - bb_per_100
      - bb_per_100_interval
      - by_depth
      - by_position
      - colour
      - hands
      - id
      - last_played_at
      - name
      - net_bb
      - note
      - notes
      - room
      - spins
      - stats
    Option:
      type: object
      properties:
        action:
          enum:
          - fold
          - check
          - call
          - raise
          - all_in
          type: string
          description: |-
            * `fold` - fold
            * `check` - check
            * `call` - call
            * `raise` - raise
            * `all_in` - all_in
          x-spec-enum-id: 86984874ba2063af
        to:
          type: number
          format: double
          nullable: true
          description: Of a raise, in big blinds.
      required:
      - action
      - to
    Outlook:
      type: object
      properties:
        bands:
          type: array
          items:
            $ref: '#/components/schemas/Band'
        chance_of_loss:
          type: number
          format: double
          description: Of being behind at the horizon.
        risk_of_ruin:
          type: number
          format: double
          nullable: true
          description: Within the horizon.
      required:
      - bands
      - chance_of_loss
      - risk_of_ruin
    Outs:
      type: object
      properties:
        next_card:
          type: number
          format: double
          readOnly: true
        by_river:
          type: number
          format: double
          readOnly: true
        rule_of_2:
          type: number
          format: double
          readOnly: true
          description: The quick guess at `next_card`.
        rule_of_4:
          type: number
          format: double
          readOnly: true
          nullable: true
          description: The quick guess at `by_river`. Null on the turn.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - by_river
      - next_card
      - rule_of_2
      - rule_of_4
    OutsRequest:
      type: object
      properties:
        outs:
          type: integer
          minimum: 0
          writeOnly: true
        street:
          enum:
          - flop
          - turn
          type: string
          description: |-
            * `flop` - flop
            * `turn` - turn
          x-spec-enum-id: d7e52f4be87a6983
          writeOnly: true
      required:
      - outs
      - street
    OutsideBalance:
      type: object
      description: Imported tournaments that are not in the balance, as far as the
        files show them.
      properties:
        tournaments:
          type: integer
        cost:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        winnings:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        cost_unknown:
          type: integer
          description: 'How many of them are not in `cost`: no file shows it.'
      required:
      - cost
      - cost_unknown
      - tournaments
      - winnings
    Overlap:
      type: object
      properties:
        session:
          type: string
          format: uuid
        session_result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        hands:
          type: integer
        hands_result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        counted:
          type: string
          readOnly: true
          nullable: true
          description: Set by `PUT sessions/{id}/counted/`.
      required:
      - counted
      - hands
      - hands_result
      - session
      - session_result
    Overview:
      type: object
      properties:
        currencies:
          type: array
          items:
            $ref: '#/components/schemas/CurrencyTotal'
          description: The most played first, and play money last.
        converted:
          allOf:
          - $ref: '#/components/schemas/ConvertedOverview'
          nullable: true
          description: Null without `convert_to`.
        minutes:
          type: integer
          description: Tables played at the same time count once.
        pending:
          type: array
          items:
            $ref: '#/components/schemas/PendingTournaments'
          description: Of the period, and not in its result.
        balances:
          type: array
          items:
            $ref: '#/components/schemas/RoomBalance'
          description: Now, whatever the period.
        debts:
          type: array
          items:
            $ref: '#/components/schemas/UnpaidDebts'
          description: Now, whatever the period.
        attention:
          type: array
          items:
            $ref: '#/components/schemas/Attention'
      required:
      - attention
      - balances
      - converted
      - currencies
      - debts
      - minutes
      - pending
    OverviewDay:
      type: object
      properties:
        date:
          type: string
          format: date
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        cumulative:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
      required:
      - cumulative
      - date
      - result
    PaginatedAuditList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Audit'
    PaginatedBankrollEntryList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/BankrollEntry'
    PaginatedBankrollList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Bankroll'
    PaginatedBulkClosingList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/BulkClosing'
    PaginatedDeviceList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Device'
    PaginatedExchangeRateList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/ExchangeRate'
    PaginatedGameList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Game'
    PaginatedGroupList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Group'
    PaginatedImportRowList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/ImportRow'
    PaginatedJobList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Job'
    PaginatedLiveGameSummaryList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/LiveGameSummary'
    PaginatedMemberList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Member'
    PaginatedNotedList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Noted'
    PaginatedRunningSessionList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/RunningSession'
    PaginatedScreenNameList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/ScreenName'
    PaginatedSessionList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Session'
    PaginatedStudyItemList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/StudyItem'
    PaginatedTabList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Tab'
    PaginatedTagList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Tag'
    PasswordChangeRequest:
      type: object
      properties:
        current_password:
          type: string
          minLength: 1
          maxLength: 256
        new_password:
          type: string
          minLength: 1
          maxLength: 256
      required:
      - current_password
      - new_password
    PasswordResetRequest:
      type: object
      properties:
        token:
          type: string
          minLength: 1
          description: From the e-mail.
          maxLength: 200
        new_password:
          type: string
          minLength: 1
          maxLength: 256
      required:
      - new_password
      - token
    PastCorrection:
      type: object
      properties:
        at:
          type: string
          format: date-time
        changes:
          type: array
          items:
            $ref: '#/components/schemas/ResultChange'
      required:
      - at
      - changes
    PatchedBankrollEntryRequest:
      type: object
      properties:
        room:
          type: string
          minLength: 1
        currency:
          type: string
          minLength: 1
        kind:
          enum:
          - deposit
          - withdrawal
          - adjustment
          - rakeback
          - balance
          type: string
          x-spec-enum-id: dbb3a1df7b7bffa7
          description: |-
            `balance` is what the room shows, and replaces everything before it.

            * `deposit` - deposit
            * `withdrawal` - withdrawal
            * `adjustment` - adjustment
            * `rakeback` - rakeback
            * `balance` - balance
        amount:
          type: string
          format: decimal
          example: '12.50'
          description: Only an adjustment can be negative.
        date:
          type: string
          format: date
          description: By default, today.
        notes:
          type: string
    PatchedCorrectionRequest:
      type: object
      description: Null hands a matter back to the files.
      properties:
        format:
          enum:
          - mtt
          - satellite
          - spin
          - sit_and_go
          - battle_royale
          - flip_and_go
          - bonus
          - unclassified
          - null
          type: string
          description: |-
            * `mtt` - mtt
            * `satellite` - satellite
            * `spin` - spin
            * `sit_and_go` - sit_and_go
            * `battle_royale` - battle_royale
            * `flip_and_go` - flip_and_go
            * `bonus` - bonus
            * `unclassified` - unclassified
          x-spec-enum-id: a801f3c0cc9fbced
          nullable: true
        room:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          - null
          type: string
          description: |-
            * `pokerstars.com` - pokerstars.com
            * `pokerstars.es` - pokerstars.es
            * `pokerstars.it` - pokerstars.it
            * `betfair` - betfair
            * `ggpoker` - ggpoker
            * `coinpoker` - coinpoker
            * `winamax` - winamax
            * `888poker` - 888poker
            * `ipoker` - ipoker
            * `wpn` - wpn
            * `partypoker` - partypoker
          x-spec-enum-id: d450e7fc5cf66485
          nullable: true
        flight_number:
          type: string
          nullable: true
          minLength: 1
          description: 'For a later day: the flight that it continues, or `none`.'
          maxLength: 20
    PatchedExchangeRateRequest:
      type: object
      description: '`from` is a Python keyword, so it cannot be declared as the other
        fields are.'
      properties:
        from:
          type: string
          minLength: 1
        to:
          type: string
          minLength: 1
        rate:
          type: string
          format: decimal
          example: '12.50'
          description: What one unit of `from` is worth in `to`.
        date:
          type: string
          format: date
          description: It holds from this day until the pair's next rate.
    PatchedGameCorrectionRequest:
      type: object
      description: What is left out stays as it was, except that new rows or a new
        ledger need their own `chip_value`.
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/TypedRowRequest'
        ledger:
          type: string
          minLength: 1
          description: A pasted PokerNow ledger, a table with a header, or lines of
            `name, buy-in, cash-out`.
          maxLength: 1048576
        file:
          type: string
          format: binary
          description: The same as a CSV or .xlsx file.
        currency:
          type: string
          minLength: 1
        chip_value:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: 'What one unit of the ledger is worth: 0.01 for cents.'
        merges:
          type: array
          items:
            type: array
            items:
              type: string
              minLength: 1
              maxLength: 60
            maxItems: 50
            minItems: 2
          description: Each lists one person's names, the one to keep first.
          maxItems: 100
        merge_by:
          type: array
          items:
            enum:
            - player_id
            - rejoin_suffix
            type: string
            description: |-
              * `player_id` - player_id
              * `rejoin_suffix` - rejoin_suffix
            x-spec-enum-id: c7fcaf6568f88864
          description: Apply every suggestion made by these rules.
          maxItems: 2
        banker:
          type: string
          description: Route every payment through this player.
          maxLength: 60
        absorb:
          enum:
          - player
          - equally
          - winners
          - ''
          type: string
          x-spec-enum-id: 4eab2b502a8c11d7
          description: |-
            Who bears a difference in the pot.

            * `player` - player
            * `equally` - equally
            * `winners` - winners
        absorbed_by:
          type: string
          description: The player, when `absorb` is `player`.
          maxLength: 60
        costs:
          type: array
          items:
            $ref: '#/components/schemas/CostRequest'
          description: Shared costs, such as pizza. In a correction, the list replaces
            the night's.
          maxItems: 50
        played_on:
          type: string
          format: date
          description: By default the ledger's first day, or today.
        title:
          type: string
          description: Guests see it.
          maxLength: 100
        notes:
          type: string
          description: Guests do not.
          maxLength: 2000
        group:
          type: string
          format: uuid
          nullable: true
    PatchedGroupRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
    PatchedLiveSettingsRequest:
      type: object
      properties:
        title:
          type: string
          maxLength: 100
        chip_value:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: What one chip is worth, in a cash night.
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: For a line that names no amount.
        rebuy:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: By default, the buy-in.
        add_on:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
        bounty:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: Paid beside each entry, and put on that head.
        payouts:
          type: array
          items:
            type: string
            format: decimal
            example: '12.50'
          description: Percentages, or amounts that add up to the pool. Empty for
            those suggested for the field.
          maxItems: 100
        levels:
          type: array
          items:
            $ref: '#/components/schemas/LevelRequest'
          description: Empty for the usual ones.
          maxItems: 100
    PatchedMeRequest:
      type: object
      properties:
        time_zone:
          type: string
          minLength: 1
        language:
          enum:
          - en
          - pt-br
          - null
          type: string
          x-spec-enum-id: 9ca9f9019a481c97
          nullable: true
          description: |-
            `null` follows Accept-Language.

            * `en` - English
            * `pt-br` - Português
    PatchedMemberRequest:
      type: object
      properties:
        pix_key:
          type: string
          maxLength: 100
        pix_kind:
          enum:
          - cpf
          - cnpj
          - phone
          - email
          - random
          - ''
          type: string
          x-spec-enum-id: 79e741af59e857ad
          description: |-
            Needed for eleven digits, which could be a CPF or a phone number.

            * `cpf` - cpf
            * `cnpj` - cnpj
            * `phone` - phone
            * `email` - email
            * `random` - random
        payment_note:
          type: string
          description: Another way to pay them.
          maxLength: 140
        show_payment_details:
          type: boolean
          description: Anyone with the link can then read them, a CPF or phone key
            included.
        name:
          type: string
          minLength: 1
          maxLength: 60
        aliases:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 60
          description: Their other names in ledgers.
          maxItems: 200
    PatchedOpponentNoteRequest:
      type: object
      properties:
        note:
          type: string
        colour:
          enum:
          - red
          - orange
          - yellow
          - green
          - blue
          - purple
          - ''
          - null
          type: string
          description: |-
            * `red` - Red
            * `orange` - Orange
            * `yellow` - Yellow
            * `green` - Green
            * `blue` - Blue
            * `purple` - Purple
          x-spec-enum-id: 2cd12e5ad5cf7fa1
          nullable: true
    PatchedPaidRequest:
      type: object
      properties:
        paid:
          type: boolean
        amount:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: With `paid`, the part that was paid. It keeps this id, and
            the rest becomes a new transfer.
    PatchedPaymentDetailsRequest:
      type: object
      properties:
        pix_key:
          type: string
          maxLength: 100
        pix_kind:
          enum:
          - cpf
          - cnpj
          - phone
          - email
          - random
          - ''
          type: string
          x-spec-enum-id: 79e741af59e857ad
          description: |-
            Needed for eleven digits, which could be a CPF or a phone number.

            * `cpf` - cpf
            * `cnpj` - cnpj
            * `phone` - phone
            * `email` - email
            * `random` - random
        payment_note:
          type: string
          description: Another way to pay them.
          maxLength: 140
        show_payment_details:
          type: boolean
          description: Anyone with the link can then read them, a CPF or phone key
            included.
    PatchedRunningSessionRequest:
      type: object
      properties:
        kind:
          enum:
          - cash
          - tournament
          type: string
          description: |-
            * `cash` - cash
            * `tournament` - tournament
          x-spec-enum-id: 16226bf8ec1d8330
        room:
          type: string
          minLength: 1
        currency:
          type: string
          minLength: 1
        started_at:
          type: string
          format: date-time
          description: By default, now.
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          description: The first one, without rebuys or the fee.
        fee:
          type: string
          format: decimal
          example: '12.50'
        tournament_number:
          type: string
        game:
          type: string
        stakes:
          type: string
        notes:
          type: string
    PatchedSessionRequest:
      type: object
      properties:
        kind:
          enum:
          - cash
          - tournament
          type: string
          description: |-
            * `cash` - cash
            * `tournament` - tournament
          x-spec-enum-id: 16226bf8ec1d8330
        room:
          type: string
          minLength: 1
          description: Free text. Case, accents and usual aliases such as “GG” do
            not matter.
        currency:
          type: string
          minLength: 1
        started_at:
          type: string
          format: date-time
        minutes:
          type: integer
          minimum: 0
          nullable: true
          description: Required for cash, unless it was imported without.
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          description: 'Cash: everything bought, rebuys included. Tournament: one
            entry, less the fee.'
        cash_out:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: Required for cash.
        fee:
          type: string
          format: decimal
          example: '12.50'
        reentries:
          type: integer
          minimum: 0
          description: Each costs buy-in plus fee, unless a cost or a total is given.
        reentry_cost:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: Of each re-entry.
        reentries_total:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: Of all the re-entries.
        add_ons:
          type: string
          format: decimal
          example: '12.50'
          description: Their total.
        other_costs:
          type: string
          format: decimal
          example: '12.50'
          description: Tips, travel and the like.
        prize:
          type: string
          format: decimal
          example: '12.50'
        bounties:
          type: string
          format: decimal
          example: '12.50'
          description: Won apart from the prize. Alone, they are not ITM.
        other_income:
          type: string
          format: decimal
          example: '12.50'
          description: Staking and the like; may be negative.
        ticket_won:
          type: boolean
          description: Counts as ITM, and as money only if its value is in the prize.
        tournament_number:
          type: string
          description: The room's number. If that tournament is imported too, it counts
            once.
        place:
          type: integer
          minimum: 0
          nullable: true
          description: Finishing place.
        field:
          type: integer
          minimum: 0
          nullable: true
          description: Entrants.
        game:
          type: string
        stakes:
          type: string
        notes:
          type: string
    PatchedStudyChangeRequest:
      type: object
      properties:
        note:
          type: string
        studied:
          type: boolean
    PendingTournaments:
      type: object
      description: Its rows do not repeat the currency.
      properties:
        currency:
          type: string
        tournaments:
          type: integer
        cost:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        winnings:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        cost_unknown:
          type: integer
          description: 'How many of them are not in `cost`: no file shows it.'
      required:
      - cost
      - cost_unknown
      - currency
      - tournaments
      - winnings
    Pix:
      type: object
      properties:
        code:
          type: string
          description: The copy-and-paste code, with the amount in it.
        qr_url:
          type: string
          format: uri
          nullable: true
          description: A PNG of it, for as long as there is a link.
      required:
      - code
      - qr_url
    PlaceBand:
      type: object
      properties:
        top:
          type: number
          format: double
          description: 0.2 is past the best tenth of the field, and within its best
            fifth.
        tournaments:
          type: integer
        share:
          type: number
          format: double
          nullable: true
          description: Of all tournaments, those in no band too.
      required:
      - share
      - top
      - tournaments
    Places:
      type: object
      properties:
        first:
          type: integer
        second:
          type: integer
        third:
          type: integer
        bands:
          type: array
          items:
            $ref: '#/components/schemas/PlaceBand'
        unknown:
          type: integer
          description: In no band, for want of a place or a field.
        unknown_share:
          type: number
          format: double
          nullable: true
      required:
      - bands
      - first
      - second
      - third
      - unknown
      - unknown_share
    PlannedTransfer:
      type: object
      properties:
        from:
          type: string
        to:
          type: string
        amount:
          type: string
          format: decimal
          example: '12.50'
      required:
      - amount
      - from
      - to
    PlayerEquity:
      type: object
      properties:
        equity:
          type: number
          format: double
          description: The average share of the pot.
        win:
          type: number
          format: double
          description: How often the player wins alone.
        tie:
          type: number
          format: double
          description: How often the player shares the pot.
        margin:
          type: number
          format: double
          description: Half the width of the equity's 95% interval; 0 when exact.
        combos:
          type: integer
          description: How many hands the player may hold, given the known cards.
        categories:
          type: object
          additionalProperties:
            type: number
            format: double
          readOnly: true
          description: How often the player ends with each kind of hand, from `high_card`
            to `straight_flush`.
      required:
      - categories
      - combos
      - equity
      - margin
      - tie
      - win
    PlayersLeft:
      type: object
      properties:
        hand:
          type: string
          readOnly: true
        ordinal:
          type: integer
          maximum: 1000000
          minimum: 1
          description: The hand's place in the tournament.
        players:
          type: integer
          maximum: 100000000
          minimum: 2
          nullable: true
          description: Null forgets it.
      required:
      - hand
      - ordinal
      - players
    PlayersLeftRequest:
      type: object
      properties:
        ordinal:
          type: integer
          maximum: 1000000
          minimum: 1
          description: The hand's place in the tournament.
        players:
          type: integer
          maximum: 100000000
          minimum: 2
          nullable: true
          description: Null forgets it.
      required:
      - ordinal
      - players
    PositionFigures:
      type: object
      properties:
        hands:
          type: integer
        net_bb:
          type: number
          format: double
        bb_per_100:
          type: number
          format: double
          nullable: true
        adjusted_bb:
          type: number
          format: double
          description: With each all-in at what it was worth.
        adjusted_bb_per_100:
          type: number
          format: double
          nullable: true
        bb_per_100_interval:
          type: array
          items:
            type: number
          minItems: 2
          maxItems: 2
          nullable: true
          description: 95%. Null where there are fewer than 100.
        adjusted_bb_per_100_interval:
          type: array
          items:
            type: number
          minItems: 2
          maxItems: 2
          nullable: true
          description: 95%. Null where there are fewer than 100.
        aggression_factor:
          type: number
          format: double
          nullable: true
          description: Bets and raises for each call.
        stats:
          $ref: '#/components/schemas/AllStatistics'
        position:
          enum:
          - UTG
          - UTG+1
          - UTG+2
          - UTG+3
          - LJ
          - HJ
          - CO
          - BTN
          - SB
          - BB
          type: string
          description: |-
            * `UTG` - UTG
            * `UTG+1` - UTG+1
            * `UTG+2` - UTG+2
            * `UTG+3` - UTG+3
            * `LJ` - LJ
            * `HJ` - HJ
            * `CO` - CO
            * `BTN` - BTN
            * `SB` - SB
            * `BB` - BB
          x-spec-enum-id: f5a62969bcc204a7
      required:
      - adjusted_bb
      - adjusted_bb_per_100
      - adjusted_bb_per_100_interval
      - aggression_factor
      - bb_per_100
      - bb_per_100_interval
      - hands
      - net_bb
      - position
      - stats
    PositionTally:
      type: object
      properties:
        hands:
          type: integer
        share:
          type: number
          format: double
          nullable: true
          description: Of all the hands counted.
        net_bb:
          type: number
          format: double
        stats:
          $ref: '#/components/schemas/Stats'
        position:
          enum:
          - UTG
          - UTG+1
          - UTG+2
          - UTG+3
          - LJ
          - HJ
          - CO
          - BTN
          - SB
          - BB
          type: string
          description: |-
            * `UTG` - UTG
            * `UTG+1` - UTG+1
            * `UTG+2` - UTG+2
            * `UTG+3` - UTG+3
            * `LJ` - LJ
            * `HJ` - HJ
            * `CO` - CO
            * `BTN` - BTN
            * `SB` - SB
            * `BB` - BB
          x-spec-enum-id: f5a62969bcc204a7
      required:
      - hands
      - net_bb
      - position
      - share
      - stats
    PotOdds:
      type: object
      properties:
        break_even:
          type: number
          format: double
          readOnly: true
          description: The equity at which the call's EV is 0.
        odds:
          type: number
          format: double
          readOnly: true
          nullable: true
          description: 3 is 3:1. Null for a free call.
        final_pot:
          type: number
          format: double
          readOnly: true
          description: After the call.
        ev:
          type: number
          format: double
          readOnly: true
          nullable: true
          description: Of the call. It needs `equity`.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - break_even
      - ev
      - final_pot
      - odds
    PotOddsRequest:
      type: object
      properties:
        pot:
          type: number
          format: double
          minimum: 0
          writeOnly: true
          description: Before the bet.
        bet:
          type: number
          format: double
          minimum: 0
          writeOnly: true
          description: The opponent's bet, and so the price of the call.
        equity:
          type: number
          format: double
          maximum: 1
          minimum: 0
          writeOnly: true
          nullable: true
          description: The caller's.
      required:
      - bet
      - pot
    PotShare:
      type: object
      properties:
        chips:
          type: number
          description: After the rake.
        seats:
          type: array
          items:
            type: integer
          description: Those who can win it.
        equity:
          type: number
          format: double
          description: The hero's, when the betting ended.
      required:
      - chips
      - equity
      - seats
    PreflopAction:
      type: object
      properties:
        action:
          enum:
          - fold
          - call
          - raise
          - all_in
          type: string
          description: |-
            * `fold` - fold
            * `call` - call
            * `raise` - raise
            * `all_in` - all_in
          x-spec-enum-id: 69efea1e662c90fe
        to:
          type: number
          format: double
          nullable: true
          description: The bet that it makes. Null for a fold.
        share:
          type: number
          format: double
          description: Of the seat's range.
        hands:
          type: object
          additionalProperties:
            type: number
            format: double
          description: How often each class of hand takes it.
        ev:
          type: object
          additionalProperties:
            type: number
            format: double
          description: Of each class of hand, if it takes it.
        mistakes:
          type: array
          items:
            type: string
          description: The classes with which it loses more than the model can vouch
            for.
      required:
      - action
      - ev
      - hands
      - mistakes
      - share
      - to
    PreflopJob:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        kind:
          type: string
          enum:
          - preflop
        state:
          enum:
          - queued
          - running
          - done
          - failed
          - cancelled
          type: string
          description: |-
            * `queued` - Queued
            * `running` - Running
            * `done` - Done
            * `failed` - Failed
            * `cancelled` - Cancelled
          x-spec-enum-id: 8637dace037b8ab1
          readOnly: true
        progress:
          type: number
          format: double
          readOnly: true
        result:
          allOf:
          - $ref: '#/components/schemas/PreflopSolution'
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/Remark'
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - error
      - id
      - kind
      - progress
      - result
      - state
      - updated_at
    PreflopLineRequest:
      type: object
      properties:
        stacks:
          type: array
          items:
            type: number
            format: double
          description: 'Two to nine stacks, in big blinds before posting, in order
            of action: the big blind last.'
        ante:
          type: number
          format: double
          default: 0.0
          description: What each player antes, in big blinds.
        big_blind_ante:
          type: number
          format: double
          default: 0.0
          description: What the big blind antes for the table, in big blinds.
        small_blind:
          type: number
          format: double
          default: 0.5
          description: In big blinds; 0 when it is dead.
        payouts:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: The prizes still to be won, from first place down, for ICM.
            Leave out to solve for chips.
        others:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: 'With `payouts`: the stacks at the other tables, in big blinds.'
        bounties:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: For each seat, the big blinds that whoever eliminates it receives.
        line:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          description: 'The actions so far: `fold`, `call` (a limp or a check too),
            `raise:2` (to 2 bb) or `all_in`.'
          maxItems: 40
      required:
      - stacks
    PreflopSolution:
      type: object
      properties:
        model:
          enum:
          - chips
          - icm
          type: string
          x-spec-enum-id: 2cdf95493171621a
          description: |-
            EVs are in big blinds, or in prize money.

            * `chips` - chips
            * `icm` - icm
        big_blind_value:
          type: number
          format: double
          description: Divide an EV by it for big blinds.
        best_response_gain:
          type: number
          format: double
          description: How far from equilibrium the solver stopped, in big blinds
            a hand.
        seat:
          type: integer
          description: 'The seat to act: from 0, in order of action.'
        pot:
          type: number
          format: double
          description: In big blinds.
        range:
          type: object
          additionalProperties:
            type: number
            format: double
          description: How often each class of hand gets here.
        actions:
          type: array
          items:
            $ref: '#/components/schemas/PreflopAction'
      required:
      - actions
      - best_response_gain
      - big_blind_value
      - model
      - pot
      - range
      - seat
    Prize:
      type: object
      properties:
        place:
          type: integer
        prize:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
      required:
      - place
      - prize
    PrizePool:
      type: object
      properties:
        total:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Bounties are not in it.
        payouts:
          type: array
          items:
            $ref: '#/components/schemas/Prize'
          readOnly: true
        is_suggested:
          type: boolean
          readOnly: true
          description: The payouts follow the size of the field.
      required:
      - is_suggested
      - payouts
      - total
    PushFoldDecision:
      type: object
      description: EVs are in big blinds. Under ICM, those are of average worth in
        prize money.
      properties:
        hand:
          type: string
          description: For `GET hands/{id}/`.
        hand_number:
          type: string
        ordinal:
          type: integer
          description: The hand's place in the tournament, from 1.
        turn:
          type: integer
          description: Which of your decisions in that hand, from 1.
        cards:
          type: array
          items:
            type: string
        position:
          type: string
        players:
          type: integer
        effective_stack_bb:
          type: number
          format: double
        facing:
          enum:
          - first_in
          - all_in
          - limp
          - raise
          type: string
          description: |-
            * `first_in` - first_in
            * `all_in` - all_in
            * `limp` - limp
            * `raise` - raise
          x-spec-enum-id: 2ff0135f0a960c1c
        all_in_from:
          type: array
          items:
            type: string
          description: Positions already all-in.
        line:
          type: array
          items:
            $ref: '#/components/schemas/EarlierAction'
          description: What came before, folds apart.
        action:
          enum:
          - fold
          - check
          - call
          - raise
          - all_in
          type: string
          x-spec-enum-id: 86984874ba2063af
          description: |-
            `all_in` includes calling one.

            * `fold` - fold
            * `check` - check
            * `call` - call
            * `raise` - raise
            * `all_in` - all_in
        verdict:
          enum:
          - right
          - close
          - mistake
          - ungraded
          - depends
          type: string
          description: |-
            * `right` - right
            * `close` - close
            * `mistake` - mistake
            * `ungraded` - ungraded
            * `depends` - depends
          x-spec-enum-id: e50ab314e88498f3
        reason:
          allOf:
          - $ref: '#/components/schemas/Remark'
          nullable: true
          description: What it `depends` on, or why it is `ungraded` and what follows
            is null.
        assumptions:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
        options:
          type: array
          items:
            $ref: '#/components/schemas/GradedOption'
        model:
          enum:
          - chips
          - icm
          - null
          type: string
          description: |-
            * `chips` - chips
            * `icm` - icm
          x-spec-enum-id: 2cdf95493171621a
          nullable: true
        equilibrium_action:
          enum:
          - fold
          - check
          - call
          - raise
          - all_in
          - null
          type: string
          description: |-
            * `fold` - fold
            * `check` - check
            * `call` - call
            * `raise` - raise
            * `all_in` - all_in
          x-spec-enum-id: 86984874ba2063af
          nullable: true
        all_in_gain_bb:
          type: number
          format: double
          nullable: true
          description: Going all-in, less folding.
        ev_lost_bb:
          type: number
          format: double
          nullable: true
        ev_lost:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
          description: In money; only under ICM.
        currency:
          type: string
        tolerance_bb:
          type: number
          format: double
          nullable: true
          description: A loss up to this is `close`.
        range_share:
          type: number
          format: double
          nullable: true
        range_text:
          type: string
          nullable: true
        range:
          type: object
          additionalProperties:
            type: number
            format: double
          nullable: true
          description: Each class's chance of not folding, or of raising where a check
            is free.
      required:
      - action
      - all_in_from
      - all_in_gain_bb
      - assumptions
      - cards
      - currency
      - effective_stack_bb
      - equilibrium_action
      - ev_lost
      - ev_lost_bb
      - facing
      - hand
      - hand_number
      - line
      - model
      - options
      - ordinal
      - players
      - position
      - range
      - range_share
      - range_text
      - reason
      - tolerance_bb
      - turn
      - verdict
    PushFoldJob:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        kind:
          type: string
          enum:
          - push_fold
        state:
          enum:
          - queued
          - running
          - done
          - failed
          - cancelled
          type: string
          description: |-
            * `queued` - Queued
            * `running` - Running
            * `done` - Done
            * `failed` - Failed
            * `cancelled` - Cancelled
          x-spec-enum-id: 8637dace037b8ab1
          readOnly: true
        progress:
          type: number
          format: double
          readOnly: true
        result:
          allOf:
          - $ref: '#/components/schemas/PushFoldSolution'
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/Remark'
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - error
      - id
      - kind
      - progress
      - result
      - state
      - updated_at
    PushFoldReview:
      type: object
      properties:
        tournament:
          type: string
          format: uuid
        updated_at:
          type: string
          format: date-time
        outdated:
          type: boolean
        model:
          enum:
          - chips
          - icm
          - mixed
          - null
          type: string
          description: |-
            * `chips` - chips
            * `icm` - icm
            * `mixed` - mixed
          x-spec-enum-id: 85a0ead2a4896ab6
          nullable: true
        counts:
          type: object
          additionalProperties:
            type: integer
          description: By verdict, whatever the filter.
        ev_lost_bb:
          type: number
          format: double
          description: By the mistakes.
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
        decisions:
          type: array
          items:
            $ref: '#/components/schemas/PushFoldDecision'
      required:
      - counts
      - decisions
      - ev_lost_bb
      - model
      - notes
      - outdated
      - tournament
      - updated_at
    PushFoldReviewJob:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        kind:
          type: string
          enum:
          - push_fold_review
        state:
          enum:
          - queued
          - running
          - done
          - failed
          - cancelled
          type: string
          description: |-
            * `queued` - Queued
            * `running` - Running
            * `done` - Done
            * `failed` - Failed
            * `cancelled` - Cancelled
          x-spec-enum-id: 8637dace037b8ab1
          readOnly: true
        progress:
          type: number
          format: double
          readOnly: true
        result:
          allOf:
          - $ref: '#/components/schemas/ReviewedCount'
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/Remark'
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - error
      - id
      - kind
      - progress
      - result
      - state
      - updated_at
    PushFoldSolution:
      type: object
      properties:
        model:
          enum:
          - chips
          - icm
          type: string
          x-spec-enum-id: 2cdf95493171621a
          description: |-
            EVs are in big blinds, or in prize money.

            * `chips` - chips
            * `icm` - icm
        big_blind_value:
          type: number
          format: double
          description: Divide an EV by it for big blinds.
        best_response_gain:
          type: number
          format: double
          description: How far from equilibrium the solver stopped, in big blinds
            a hand.
        iterations:
          type: integer
        all_in_by_posting:
          type: array
          items:
            type: integer
          description: The seats that the blinds and antes put all-in.
        decisions:
          type: array
          items:
            $ref: '#/components/schemas/SolvedDecision'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
      required:
      - all_in_by_posting
      - best_response_gain
      - big_blind_value
      - decisions
      - iterations
      - model
      - warnings
    PushFoldTableRequest:
      type: object
      properties:
        stacks:
          type: array
          items:
            type: number
            format: double
          description: 'Two to nine stacks, in big blinds before posting, in order
            of action: the big blind last.'
        ante:
          type: number
          format: double
          default: 0.0
          description: What each player antes, in big blinds.
        big_blind_ante:
          type: number
          format: double
          default: 0.0
          description: What the big blind antes for the table, in big blinds.
        small_blind:
          type: number
          format: double
          default: 0.5
          description: In big blinds; 0 when it is dead.
        payouts:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: The prizes still to be won, from first place down, for ICM.
            Leave out to solve for chips.
        others:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: 'With `payouts`: the stacks at the other tables, in big blinds.'
        bounties:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: For each seat, the big blinds that whoever eliminates it receives.
      required:
      - stacks
    QuestionRequest:
      type: object
      properties:
        game:
          enum:
          - holdem
          - omaha
          type: string
          x-spec-enum-id: df1f970f294f30cc
          default: holdem
          description: |-
            In `omaha` the hero has four cards or five, and everyone is dealt as many.

            * `holdem` - holdem
            * `omaha` - omaha
        hands:
          type: array
          items:
            type: string
            maxLength: 20000
          description: 'Two to nine, the hero first: `AhKh`, one known card `Qs`,
            empty for a random hand, or a range such as `QQ+,AKs,A2s-A5s,AKo:0.5`.
            The hero needs all its cards, or a range. Omaha has no ranges.'
          maxItems: 9
        board:
          type: string
          default: ''
          description: Empty, or three to five cards.
          maxLength: 500
        dead:
          type: string
          default: ''
          description: Cards known to be out of play.
          maxLength: 500
        method:
          enum:
          - auto
          - exact
          - monte_carlo
          type: string
          x-spec-enum-id: 0167ddf990c39da0
          default: auto
          description: |-
            `auto` is exact whenever that is cheap.

            * `auto` - auto
            * `exact` - exact
            * `monte_carlo` - monte_carlo
        samples:
          type: integer
          minimum: 1
          nullable: true
          description: How many deals to draw, if any are drawn.
        seed:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
          nullable: true
          description: Makes sampling repeatable.
        target_margin:
          type: number
          format: double
          maximum: 1
          minimum: 1.0e-06
          nullable: true
          description: Stop sampling once every margin is this small.
        next_cards:
          type: boolean
          default: false
          description: 'On a flop or a turn: add the hero''s equity for each next
            card.'
      required:
      - hands
    QueuedCount:
      type: object
      properties:
        tournaments:
          type: integer
          description: How many the job went through.
        added:
          type: integer
          description: Hands that are new to the study queue.
        already_queued:
          type: integer
          description: They keep their notes and marks.
      required:
      - added
      - already_queued
      - tournaments
    Quota:
      type: object
      properties:
        used:
          type: integer
        limit:
          type: integer
          nullable: true
      required:
      - limit
      - used
    QuotaRequest:
      type: object
      properties:
        used:
          type: integer
        limit:
          type: integer
          nullable: true
      required:
      - limit
      - used
    Rate:
      type: object
      properties:
        requests:
          type: integer
        seconds:
          type: integer
      required:
      - requests
      - seconds
    RateImportRequest:
      type: object
      description: '`from` and `to` fill in what the table does not say, and choose
        among the pairs that it names.'
      properties:
        from:
          type: string
          minLength: 1
        to:
          type: string
          minLength: 1
        file:
          type: string
          format: binary
          description: CSV or XLSX.
        date_order:
          enum:
          - day_first
          - month_first
          type: string
          description: |-
            * `day_first` - day_first
            * `month_first` - month_first
          x-spec-enum-id: 9ea3c6229542c1c6
        decimal_mark:
          enum:
          - .
          - ','
          type: string
          description: |-
            * `.` - .
            * `,` - ,
          x-spec-enum-id: c9fd0364d1878ff7
        overwrite:
          type: boolean
          default: false
          description: Replace the rates that days already have.
      required:
      - file
    RatioEstimate:
      type: object
      properties:
        low:
          type: number
          format: double
        high:
          type: number
          format: double
        rough:
          type: boolean
      required:
      - high
      - low
      - rough
    Rebuy:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: Choose one, and a retry adds nothing.
        amount:
          type: string
          format: decimal
          example: '12.50'
          description: By default, the first buy-in with its fee.
        at:
          type: string
          format: date-time
          readOnly: true
      required:
      - at
    RebuyRequest:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: Choose one, and a retry adds nothing.
        amount:
          type: string
          format: decimal
          example: '12.50'
          description: By default, the first buy-in with its fee.
    Remark:
      type: object
      description: A stable code, and a sentence in the reader's language.
      properties:
        code:
          type: string
        detail:
          type: string
      required:
      - code
      - detail
    RemarkRequest:
      type: object
      description: A stable code, and a sentence in the reader's language.
      properties:
        code:
          type: string
          minLength: 1
        detail:
          type: string
          minLength: 1
      required:
      - code
      - detail
    Replay:
      type: object
      description: A hand as in the list, and its steps.
      properties:
        id:
          type: string
        tournament:
          type: string
          format: uuid
          nullable: true
          description: Null for a cash hand.
        number:
          type: string
          description: The room's, with any prefix.
        n:
          type: integer
          description: Its place in the tournament, from 1.
        played_at:
          type: string
          format: date-time
        game:
          enum:
          - holdem
          - short_deck
          - omaha
          - stud
          - draw
          - other
          type: string
          description: |-
            * `holdem` - holdem
            * `short_deck` - short_deck
            * `omaha` - omaha
            * `stud` - stud
            * `draw` - draw
            * `other` - other
          x-spec-enum-id: 559faf7b52e20904
        has_replay:
          type: boolean
          description: Stud and draw hands offer only the room's text.
        level:
          type: string
          readOnly: true
          nullable: true
        table:
          type: string
          readOnly: true
          nullable: true
        small_blind:
          type: number
        big_blind:
          type: number
          description: In stud, the small bet.
        ante:
          type: number
        board:
          type: array
          items:
            type: string
            example: Ah
        cards:
          type: array
          items:
            type: string
            example: Ah
          nullable: true
        position:
          enum:
          - UTG
          - UTG+1
          - UTG+2
          - UTG+3
          - LJ
          - HJ
          - CO
          - BTN
          - SB
          - BB
          - null
          type: string
          description: |-
            * `UTG` - UTG
            * `UTG+1` - UTG+1
            * `UTG+2` - UTG+2
            * `UTG+3` - UTG+3
            * `LJ` - LJ
            * `HJ` - HJ
            * `CO` - CO
            * `BTN` - BTN
            * `SB` - SB
            * `BB` - BB
          x-spec-enum-id: f5a62969bcc204a7
          nullable: true
        stack:
          type: number
          nullable: true
          description: At the start, before the ante.
        stack_bb:
          type: number
          format: double
          nullable: true
        effective_stack_bb:
          type: number
          format: double
          nullable: true
          description: At the last pre-flop decision.
        m:
          type: number
          format: double
          nullable: true
        zone:
          enum:
          - green
          - yellow
          - orange
          - red
          - dead
          - null
          type: string
          description: |-
            * `green` - green
            * `yellow` - yellow
            * `orange` - orange
            * `red` - red
            * `dead` - dead
          x-spec-enum-id: e3337a9bc5562c8a
          nullable: true
        situation:
          enum:
          - no_decision
          - open
          - facing_limp
          - facing_open
          - three_bet
          - all_in
          - null
          type: string
          description: |-
            * `no_decision` - no_decision
            * `open` - open
            * `facing_limp` - facing_limp
            * `facing_open` - facing_open
            * `three_bet` - three_bet
            * `all_in` - all_in
          x-spec-enum-id: 36245006ee3e9751
          nullable: true
        net:
          type: number
          nullable: true
        net_bb:
          type: number
          format: double
          nullable: true
        of:
          type: integer
          description: The N of “n of N”.
        previous:
          type: string
          nullable: true
        next:
          type: string
          nullable: true
        table_size:
          type: integer
          nullable: true
        button:
          type: integer
          nullable: true
        currency:
          type: string
          nullable: true
          description: Of a cash hand, whose chips are money.
        rake:
          type: number
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Step'
          description: The first has the antes and blinds posted.
        all_in:
          allOf:
          - $ref: '#/components/schemas/Luck'
          nullable: true
          description: Two-way Hold'em with no bounty. Needs Pro.
        adjusted:
          allOf:
          - $ref: '#/components/schemas/Adjusted'
          nullable: true
          description: In a tournament, it needs Pro.
        pots:
          type: array
          items:
            $ref: '#/components/schemas/PotShare'
          description: 'Behind `adjusted`: those that you could win.'
        icm:
          allOf:
          - $ref: '#/components/schemas/Icm'
          nullable: true
          description: Needs Pro.
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
      required:
      - adjusted
      - all_in
      - ante
      - big_blind
      - board
      - button
      - cards
      - currency
      - effective_stack_bb
      - game
      - has_replay
      - icm
      - id
      - level
      - m
      - n
      - net
      - net_bb
      - next
      - notes
      - number
      - of
      - played_at
      - position
      - pots
      - previous
      - rake
      - seats
      - situation
      - small_blind
      - stack
      - stack_bb
      - steps
      - table
      - table_size
      - tournament
      - zone
    Report:
      type: object
      properties:
        id:
          type: string
          format: uuid
        files:
          type: integer
        tournaments:
          type: integer
        hands:
          $ref: '#/components/schemas/Fates'
        summaries:
          $ref: '#/components/schemas/Fates'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
        problems:
          type: array
          items:
            $ref: '#/components/schemas/FileProblem'
        problems_omitted:
          type: integer
          description: Problems beyond those that a report lists.
      required:
      - files
      - hands
      - id
      - problems
      - problems_omitted
      - summaries
      - tournaments
      - warnings
    ReportHand:
      type: object
      properties:
        id:
          type: string
          description: For `GET hands/{id}/`.
        ordinal:
          type: integer
          description: 'What the report calls it: its place in the tournament.'
        number:
          type: string
      required:
      - id
      - number
      - ordinal
    ReportSection:
      type: object
      properties:
        code:
          type: string
          description: '`story`, `crucial_hand`, `style`, `luck`, `bankroll` or `lesson`.'
        title:
          type: string
        statements:
          type: array
          items:
            $ref: '#/components/schemas/ReportStatement'
      required:
      - code
      - statements
      - title
    ReportStatement:
      type: object
      properties:
        code:
          type: string
        detail:
          type: string
        thin:
          type: boolean
          description: The evidence is thin.
        hands:
          type: array
          items:
            $ref: '#/components/schemas/ReportHand'
      required:
      - code
      - detail
      - hands
      - thin
    ReportZone:
      type: object
      properties:
        zone:
          type: string
        hands:
          type: integer
        net_bb:
          type: number
          format: double
        stats:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: integer
          description: The `count` and `chances` of `vpip`, `pfr`, `three_bet` and
            `steal`.
      required:
      - hands
      - net_bb
      - stats
      - zone
    Reserve:
      type: object
      properties:
        rule_buy_ins:
          type: integer
          nullable: true
        reference_buy_in:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        abi:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
          description: The mean investment in a tournament, with re-entries.
        basis:
          enum:
          - reference
          - abi
          - null
          type: string
          description: |-
            * `reference` - reference
            * `abi` - abi
          x-spec-enum-id: 062c26e0f8120ae5
          nullable: true
        buy_ins:
          type: number
          format: double
          nullable: true
          description: In reserve. Null until the balance is known.
        meets_rule:
          type: boolean
          nullable: true
      required:
      - abi
      - basis
      - buy_ins
      - meets_rule
      - reference_buy_in
      - rule_buy_ins
    ReserveRuleRequest:
      type: object
      properties:
        buy_ins:
          type: integer
          minimum: 1
          description: How many buy-ins to keep.
        reference_buy_in:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: Takes priority over the ABI.
      required:
      - buy_ins
    RestateJob:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        kind:
          type: string
          enum:
          - restate
        state:
          enum:
          - queued
          - running
          - done
          - failed
          - cancelled
          type: string
          description: |-
            * `queued` - Queued
            * `running` - Running
            * `done` - Done
            * `failed` - Failed
            * `cancelled` - Cancelled
          x-spec-enum-id: 8637dace037b8ab1
          readOnly: true
        progress:
          type: number
          format: double
          readOnly: true
        result:
          type: object
          description: Always null.
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/Remark'
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - error
      - id
      - kind
      - progress
      - result
      - state
      - updated_at
    RestoreJob:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        kind:
          type: string
          enum:
          - restore
        state:
          enum:
          - queued
          - running
          - done
          - failed
          - cancelled
          type: string
          description: |-
            * `queued` - Queued
            * `running` - Running
            * `done` - Done
            * `failed` - Failed
            * `cancelled` - Cancelled
          x-spec-enum-id: 8637dace037b8ab1
          readOnly: true
        progress:
          type: number
          format: double
          readOnly: true
        result:
          allOf:
          - $ref: '#/components/schemas/Restored'
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/Remark'
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - error
      - id
      - kind
      - progress
      - result
      - state
      - updated_at
    Restored:
      type: object
      properties:
        sessions:
          $ref: '#/components/schemas/RestoredCount'
        running_sessions:
          $ref: '#/components/schemas/RestoredCount'
        entries:
          $ref: '#/components/schemas/RestoredCount'
        games:
          $ref: '#/components/schemas/RestoredCount'
        live_games:
          allOf:
          - $ref: '#/components/schemas/RestoredCount'
          description: Open and closed. A closed one is among `games` too.
        groups:
          $ref: '#/components/schemas/RestoredCount'
        reserve_rules:
          $ref: '#/components/schemas/RestoredCount'
        exchange_rates:
          $ref: '#/components/schemas/RestoredCount'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
        import_job:
          type: string
          format: uuid
          nullable: true
          description: The import of an account export's tournaments.
      required:
      - entries
      - exchange_rates
      - games
      - groups
      - import_job
      - live_games
      - reserve_rules
      - sessions
      - warnings
    RestoredCount:
      type: object
      properties:
        created:
          type: integer
        duplicates:
          type: integer
          description: Already there, and left as they are.
      required:
      - created
      - duplicates
    Result:
      type: object
      properties:
        name:
          type: string
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        cash_out:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        net:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Cash-out minus buy-in, as entered.
        adjustment:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Their part of an absorbed difference.
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Net plus adjustment. Shared costs are no part of it.
      required:
      - adjustment
      - buy_in
      - cash_out
      - name
      - net
      - result
    ResultBySource:
      type: object
      properties:
        sessions:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        nights:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        tournaments:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        cash:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
      required:
      - cash
      - nights
      - sessions
      - tournaments
    ResultChange:
      type: object
      properties:
        name:
          type: string
        before:
          type: string
          nullable: true
        after:
          type: string
          nullable: true
      required:
      - after
      - before
      - name
    Review:
      type: object
      properties:
        hands:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedHand'
        chart:
          allOf:
          - $ref: '#/components/schemas/Chart'
          nullable: true
        luck_bb:
          type: number
          format: double
          nullable: true
          description: Of the hands' `all_in`. Null where that is not measured; see
            `notes`.
        adjusted:
          allOf:
          - $ref: '#/components/schemas/LuckTotal'
          nullable: true
          description: Every measured all-in. Null where no hand counts.
        stats:
          $ref: '#/components/schemas/Stats'
        by_zone:
          type: array
          items:
            $ref: '#/components/schemas/ZoneTally'
        by_position:
          type: array
          items:
            $ref: '#/components/schemas/PositionTally'
        crucial_hands:
          type: array
          items:
            $ref: '#/components/schemas/CrucialHand'
        xray:
          type: array
          items:
            $ref: '#/components/schemas/XrayGroup'
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
      required:
      - adjusted
      - by_position
      - by_zone
      - chart
      - crucial_hands
      - hands
      - luck_bb
      - notes
      - stats
      - xray
    ReviewSettings:
      type: object
      properties:
        follows_imports:
          type: boolean
          description: Each imported tournament is reviewed by itself.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - follows_imports
    ReviewSettingsRequest:
      type: object
      properties:
        follows_imports:
          type: boolean
          description: Each imported tournament is reviewed by itself.
      required:
      - follows_imports
    ReviewedCount:
      type: object
      properties:
        tournaments:
          type: integer
          description: How many the job went through.
      required:
      - tournaments
    ReviewedHand:
      type: object
      description: A point of the stack chart. Join it to the one before unless `reentry`
        or `gap` is set.
      properties:
        id:
          type: string
        number:
          type: string
        n:
          type: integer
        stack:
          type: number
          description: At the start, before the ante.
        stack_bb:
          type: number
          format: double
        big_blind:
          type: number
        m:
          type: number
          format: double
        zone:
          enum:
          - green
          - yellow
          - orange
          - red
          - dead
          type: string
          description: |-
            * `green` - green
            * `yellow` - yellow
            * `orange` - orange
            * `red` - red
            * `dead` - dead
          x-spec-enum-id: e3337a9bc5562c8a
        short:
          type: boolean
          description: 15 big blinds or less.
        net:
          type: number
        net_bb:
          type: number
          format: double
        all_in:
          allOf:
          - $ref: '#/components/schemas/Luck'
          nullable: true
          description: Two-way Hold'em with no bounty.
        luck_free_stack:
          type: number
          description: Less the luck of this entry's earlier `all_in`s.
        luck_free_stack_bb:
          type: number
          format: double
        adjusted:
          allOf:
          - $ref: '#/components/schemas/Adjusted'
          nullable: true
        adjusted_stack:
          type: number
          description: Less the luck of all this entry's earlier all-ins.
        adjusted_stack_bb:
          type: number
          format: double
        entry:
          type: integer
        reentry:
          type: boolean
          description: The first hand of a new entry.
        gap:
          type: boolean
          description: 'The last hand left another stack: a rebuy, an add-on or missing
            hands.'
      required:
      - adjusted
      - adjusted_stack
      - adjusted_stack_bb
      - all_in
      - big_blind
      - entry
      - gap
      - id
      - luck_free_stack
      - luck_free_stack_bb
      - m
      - n
      - net
      - net_bb
      - number
      - reentry
      - short
      - stack
      - stack_bb
      - zone
    Risk:
      type: object
      properties:
        currency:
          type: string
          nullable: true
        currencies:
          type: array
          items:
            type: string
          description: The most played first.
        totals:
          $ref: '#/components/schemas/StatementTotals'
        coverage:
          $ref: '#/components/schemas/Coverage'
        largest_drawdown:
          $ref: '#/components/schemas/Fall'
        current_drawdown:
          $ref: '#/components/schemas/Fall'
        longest_run_without_cash:
          type: integer
        current_run_without_cash:
          type: integer
        roi:
          type: number
          format: double
          nullable: true
          description: Result over investment.
        average_roi:
          type: number
          format: double
          nullable: true
          description: The mean of each paid entry's own ROI.
        best_result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        roi_without_best:
          type: number
          format: double
          nullable: true
        roi_interval:
          allOf:
          - $ref: '#/components/schemas/RoiInterval'
          nullable: true
          description: 95%, by bootstrap-t. Null while the results cannot bound it.
        interval_is_rough:
          type: boolean
          description: There are too few tournaments for their fields, so the interval
            probably runs low.
        places:
          $ref: '#/components/schemas/Places'
      required:
      - average_roi
      - best_result
      - coverage
      - currencies
      - currency
      - current_drawdown
      - current_run_without_cash
      - interval_is_rough
      - largest_drawdown
      - longest_run_without_cash
      - places
      - roi
      - roi_interval
      - roi_without_best
      - totals
    RoiInterval:
      type: object
      properties:
        low:
          type: number
          format: double
        high:
          type: number
          format: double
      required:
      - high
      - low
    RoomBalance:
      type: object
      description: Its rows do not repeat the currency.
      properties:
        currency:
          type: string
        id:
          type: string
          format: uuid
          description: The bankroll's.
        room:
          type: string
        room_label:
          type: string
        balance:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        balance_known:
          type: boolean
      required:
      - balance
      - balance_known
      - currency
      - id
      - room
      - room_label
    RoomMerge:
      type: object
      properties:
        target:
          type: string
          description: The name to keep.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - target
    RoomMergeRequest:
      type: object
      properties:
        source:
          type: string
          writeOnly: true
          minLength: 1
          description: The name to give up.
        target:
          type: string
          minLength: 1
          description: The name to keep.
      required:
      - source
      - target
    RunningSession:
      type: object
      properties:
        kind:
          enum:
          - cash
          - tournament
          type: string
          description: |-
            * `cash` - cash
            * `tournament` - tournament
          x-spec-enum-id: 16226bf8ec1d8330
        room:
          type: string
        currency:
          type: string
        started_at:
          type: string
          format: date-time
          description: By default, now.
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          description: The first one, without rebuys or the fee.
        fee:
          type: string
          format: decimal
          example: '12.50'
        tournament_number:
          type: string
        game:
          type: string
        stakes:
          type: string
        notes:
          type: string
        id:
          type: string
          format: uuid
          readOnly: true
          description: The finished session keeps it.
        rebuys:
          type: array
          items:
            $ref: '#/components/schemas/Rebuy'
          readOnly: true
          description: In a tournament, re-entries.
        in_play:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Everything paid so far.
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - buy_in
      - created_at
      - currency
      - id
      - in_play
      - kind
      - rebuys
      - room
      - updated_at
    SampleThresholds:
      type: object
      properties:
        tournaments:
          type: integer
        cash_hours:
          type: integer
      required:
      - cash_hours
      - tournaments
    SavedSession:
      type: object
      properties:
        kind:
          enum:
          - cash
          - tournament
          type: string
          description: |-
            * `cash` - cash
            * `tournament` - tournament
          x-spec-enum-id: 16226bf8ec1d8330
        room:
          type: string
          description: Free text. Case, accents and usual aliases such as “GG” do
            not matter.
        currency:
          type: string
        started_at:
          type: string
          format: date-time
        minutes:
          type: integer
          minimum: 0
          nullable: true
          description: Required for cash, unless it was imported without.
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          description: 'Cash: everything bought, rebuys included. Tournament: one
            entry, less the fee.'
        cash_out:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: Required for cash.
        fee:
          type: string
          format: decimal
          example: '12.50'
        reentries:
          type: integer
          minimum: 0
          description: Each costs buy-in plus fee, unless a cost or a total is given.
        reentry_cost:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: Of each re-entry.
        reentries_total:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: Of all the re-entries.
        add_ons:
          type: string
          format: decimal
          example: '12.50'
          description: Their total.
        other_costs:
          type: string
          format: decimal
          example: '12.50'
          description: Tips, travel and the like.
        prize:
          type: string
          format: decimal
          example: '12.50'
        bounties:
          type: string
          format: decimal
          example: '12.50'
          description: Won apart from the prize. Alone, they are not ITM.
        other_income:
          type: string
          format: decimal
          example: '12.50'
          description: Staking and the like; may be negative.
        ticket_won:
          type: boolean
          description: Counts as ITM, and as money only if its value is in the prize.
        tournament_number:
          type: string
          description: The room's number. If that tournament is imported too, it counts
            once.
        place:
          type: integer
          minimum: 0
          nullable: true
          description: Finishing place.
        field:
          type: integer
          minimum: 0
          nullable: true
          description: Entrants.
        game:
          type: string
        stakes:
          type: string
        notes:
          type: string
        id:
          type: string
          format: uuid
          readOnly: true
        cost:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Everything paid.
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        itm:
          type: boolean
          readOnly: true
          nullable: true
        game_night:
          type: string
          format: uuid
          readOnly: true
          nullable: true
          description: The night that it follows.
        game_player:
          type: string
          format: uuid
          readOnly: true
          nullable: true
          description: The host, on that night.
        counted:
          type: string
          readOnly: true
          nullable: true
          description: 'If it overlaps imported hands: `session`, `hands` or `both`.'
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: Monthly limits that have been passed, and a stated balance
            that may include it.
      required:
      - buy_in
      - cost
      - counted
      - created_at
      - currency
      - game_night
      - game_player
      - id
      - itm
      - kind
      - result
      - room
      - started_at
      - updated_at
      - warnings
    ScreenName:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        name:
          type: string
          maxLength: 60
        updated_at:
          type: string
          format: date-time
          readOnly: true
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - id
      - name
      - updated_at
    ScreenNameRequest:
      type: object
      description: A name that you already have keeps its id.
      properties:
        id:
          type: string
          format: uuid
          writeOnly: true
          description: An id of the client's choosing for the new object.
        name:
          type: string
          minLength: 1
          maxLength: 60
      required:
      - name
    Seat:
      type: object
      properties:
        seat:
          type: integer
        name:
          type: string
        position:
          enum:
          - UTG
          - UTG+1
          - UTG+2
          - UTG+3
          - LJ
          - HJ
          - CO
          - BTN
          - SB
          - BB
          - null
          type: string
          description: |-
            * `UTG` - UTG
            * `UTG+1` - UTG+1
            * `UTG+2` - UTG+2
            * `UTG+3` - UTG+3
            * `LJ` - LJ
            * `HJ` - HJ
            * `CO` - CO
            * `BTN` - BTN
            * `SB` - SB
            * `BB` - BB
          x-spec-enum-id: f5a62969bcc204a7
          nullable: true
        is_hero:
          type: boolean
        dealt_in:
          type: boolean
        stack:
          type: number
          description: Before the ante.
        net:
          type: number
        bounty:
          type: string
          nullable: true
          description: In the event's currency, where the room prints it.
      required:
      - dealt_in
      - is_hero
      - name
      - net
      - position
      - seat
      - stack
    SeatState:
      type: object
      properties:
        seat:
          type: integer
        stack:
          type: number
          description: Behind.
        bet:
          type: number
          description: On this street.
        in_hand:
          type: boolean
        all_in:
          type: boolean
        cards:
          type: array
          items:
            type: string
            example: Ah
          description: The hero's throughout; the others' once shown.
      required:
      - all_in
      - bet
      - cards
      - in_hand
      - seat
      - stack
    SeatedOpponent:
      type: object
      description: Over all your hands of theirs of this kind, tournaments or cash.
      properties:
        id:
          type: string
        room:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          x-spec-enum-id: d450e7fc5cf66485
          description: |-
            Of its network's, the one where you met most.

            * `pokerstars.com` - pokerstars.com
            * `pokerstars.es` - pokerstars.es
            * `pokerstars.it` - pokerstars.it
            * `betfair` - betfair
            * `ggpoker` - ggpoker
            * `coinpoker` - coinpoker
            * `winamax` - winamax
            * `888poker` - 888poker
            * `ipoker` - ipoker
            * `wpn` - wpn
            * `partypoker` - partypoker
        name:
          type: string
        last_played_at:
          type: string
          format: date-time
        note:
          type: string
        colour:
          type: string
          readOnly: true
          nullable: true
        hands:
          type: integer
        net_bb:
          type: number
          format: double
        bb_per_100:
          type: number
          format: double
          nullable: true
        adjusted_bb:
          type: number
          format: double
          description: With each all-in at what it was worth.
        adjusted_bb_per_100:
          type: number
          format: double
          nullable: true
        bb_per_100_interval:
          type: array
          items:
            type: number
          minItems: 2
          maxItems: 2
          nullable: true
          description: 95%. Null where there are fewer than 100.
        adjusted_bb_per_100_interval:
          type: array
          items:
            type: number
          minItems: 2
          maxItems: 2
          nullable: true
          description: 95%. Null where there are fewer than 100.
        aggression_factor:
          type: number
          format: double
          nullable: true
          description: Bets and raises for each call.
        stats:
          $ref: '#/components/schemas/AllStatistics'
        seat:
          type: integer
      required:
      - adjusted_bb
      - adjusted_bb_per_100
      - adjusted_bb_per_100_interval
      - aggression_factor
      - bb_per_100
      - bb_per_100_interval
      - colour
      - hands
      - id
      - last_played_at
      - name
      - net_bb
      - note
      - room
      - seat
      - stats
    SeatedResult:
      type: object
      properties:
        name:
          type: string
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        cash_out:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        net:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Cash-out minus buy-in, as entered.
        adjustment:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Their part of an absorbed difference.
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Net plus adjustment. Shared costs are no part of it.
        nicknames:
          type: array
          items:
            type: string
          description: Their names in the ledger.
        started_at:
          type: string
          format: date-time
          nullable: true
        minutes:
          type: integer
          nullable: true
        still_seated:
          type: boolean
          description: If so, `minutes` ends at the ledger's last time.
      required:
      - adjustment
      - buy_in
      - cash_out
      - minutes
      - name
      - net
      - nicknames
      - result
      - started_at
      - still_seated
    SelectionRequest:
      type: object
      description: 'The list''s filters: what it shows for them is what changes. An
        empty object chooses all that it shows.'
      properties:
        currency:
          type: string
          minLength: 1
        room:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          description: |-
            * `pokerstars.com` - pokerstars.com
            * `pokerstars.es` - pokerstars.es
            * `pokerstars.it` - pokerstars.it
            * `betfair` - betfair
            * `ggpoker` - ggpoker
            * `coinpoker` - coinpoker
            * `winamax` - winamax
            * `888poker` - 888poker
            * `ipoker` - ipoker
            * `wpn` - wpn
            * `partypoker` - partypoker
          x-spec-enum-id: d450e7fc5cf66485
        tournament_format:
          enum:
          - mtt
          - satellite
          - spin
          - sit_and_go
          - battle_royale
          - flip_and_go
          - bonus
          - unclassified
          - sit_and_go_without_spins
          - single_table
          type: string
          x-spec-enum-id: 5897059770c0a2d2
          description: |-
            `sit_and_go` takes in Spins and Battle Royale; `sit_and_go_without_spins` is the statement's Sit & Go; `single_table` takes in neither.

            * `mtt` - mtt
            * `satellite` - satellite
            * `spin` - spin
            * `sit_and_go` - sit_and_go
            * `battle_royale` - battle_royale
            * `flip_and_go` - flip_and_go
            * `bonus` - bonus
            * `unclassified` - unclassified
            * `sit_and_go_without_spins` - sit_and_go_without_spins
            * `single_table` - single_table
        table_size:
          type: integer
          maximum: 10
          minimum: 2
        from:
          type: string
          format: date
          description: The first day, in the user's time zone. A tournament belongs
            to the day on which it ended.
        to:
          type: string
          format: date
          description: The last day, in the user's time zone. A tournament belongs
            to the day on which it ended.
        buy_in_min:
          type: string
          format: decimal
          example: '12.50'
        buy_in_max:
          type: string
          format: decimal
          example: '12.50'
        search:
          type: string
          minLength: 1
          description: Part of the name, the number or the label.
          maxLength: 200
        tag:
          type: string
          minLength: 1
          description: A whole tag. Case and accents do not matter.
          maxLength: 40
        status:
          enum:
          - final
          - pending
          - excluded
          type: string
          description: |-
            * `final` - final
            * `pending` - pending
            * `excluded` - excluded
          x-spec-enum-id: 3cdde9b0f97eacb4
        outcome:
          enum:
          - profit
          - loss
          - even
          - itm
          - no_cash
          - undetermined
          type: string
          x-spec-enum-id: 668875d26cd4935e
          description: |-
            Among final tournaments.

            * `profit` - profit
            * `loss` - loss
            * `even` - even
            * `itm` - itm
            * `no_cash` - no_cash
            * `undetermined` - undetermined
        confirmed_by:
          enum:
          - hand
          - audit
          - none
          type: string
          description: |-
            * `hand` - hand
            * `audit` - audit
            * `none` - none
          x-spec-enum-id: 5073bc375a517654
        note:
          type: string
          minLength: 1
          description: The code of one of its notes, such as `files_disagree`.
          maxLength: 40
          pattern: ^[-a-zA-Z0-9_]+$
        field:
          type: integer
          maximum: 100000000
          minimum: 1
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          description: The initial entry, in the tournament's own currency.
        updated_since:
          type: string
          format: date-time
          description: Only what changed at or after this time.
        show_hidden:
          type: boolean
          description: Add the freerolls that have no hands.
        ordering:
          enum:
          - -ended_at
          - ended_at
          - -result
          - result
          - -buy_in
          - buy_in
          - -investment
          - place
          - -field
          - -hands
          - name
          - room
          - format
          - started_at
          - -started_at
          - -name
          - -room
          - -format
          - -place
          - field
          - investment
          - hands
          type: string
          x-spec-enum-id: 060a797f884734de
          description: |-
            A minus sign descends. The default is `-ended_at`.

            * `-ended_at` - -ended_at
            * `ended_at` - ended_at
            * `-result` - -result
            * `result` - result
            * `-buy_in` - -buy_in
            * `buy_in` - buy_in
            * `-investment` - -investment
            * `place` - place
            * `-field` - -field
            * `-hands` - -hands
            * `name` - name
            * `room` - room
            * `format` - format
            * `started_at` - started_at
            * `-started_at` - -started_at
            * `-name` - -name
            * `-room` - -room
            * `-format` - -format
            * `-place` - -place
            * `field` - field
            * `investment` - investment
            * `hands` - hands
        ids:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 10000
    Session:
      type: object
      properties:
        kind:
          enum:
          - cash
          - tournament
          type: string
          description: |-
            * `cash` - cash
            * `tournament` - tournament
          x-spec-enum-id: 16226bf8ec1d8330
        room:
          type: string
          description: Free text. Case, accents and usual aliases such as “GG” do
            not matter.
        currency:
          type: string
        started_at:
          type: string
          format: date-time
        minutes:
          type: integer
          minimum: 0
          nullable: true
          description: Required for cash, unless it was imported without.
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          description: 'Cash: everything bought, rebuys included. Tournament: one
            entry, less the fee.'
        cash_out:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: Required for cash.
        fee:
          type: string
          format: decimal
          example: '12.50'
        reentries:
          type: integer
          minimum: 0
          description: Each costs buy-in plus fee, unless a cost or a total is given.
        reentry_cost:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: Of each re-entry.
        reentries_total:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: Of all the re-entries.
        add_ons:
          type: string
          format: decimal
          example: '12.50'
          description: Their total.
        other_costs:
          type: string
          format: decimal
          example: '12.50'
          description: Tips, travel and the like.
        prize:
          type: string
          format: decimal
          example: '12.50'
        bounties:
          type: string
          format: decimal
          example: '12.50'
          description: Won apart from the prize. Alone, they are not ITM.
        other_income:
          type: string
          format: decimal
          example: '12.50'
          description: Staking and the like; may be negative.
        ticket_won:
          type: boolean
          description: Counts as ITM, and as money only if its value is in the prize.
        tournament_number:
          type: string
          description: The room's number. If that tournament is imported too, it counts
            once.
        place:
          type: integer
          minimum: 0
          nullable: true
          description: Finishing place.
        field:
          type: integer
          minimum: 0
          nullable: true
          description: Entrants.
        game:
          type: string
        stakes:
          type: string
        notes:
          type: string
        id:
          type: string
          format: uuid
          readOnly: true
        cost:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Everything paid.
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        itm:
          type: boolean
          readOnly: true
          nullable: true
        game_night:
          type: string
          format: uuid
          readOnly: true
          nullable: true
          description: The night that it follows.
        game_player:
          type: string
          format: uuid
          readOnly: true
          nullable: true
          description: The host, on that night.
        counted:
          type: string
          readOnly: true
          nullable: true
          description: 'If it overlaps imported hands: `session`, `hands` or `both`.'
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - buy_in
      - cost
      - counted
      - created_at
      - currency
      - game_night
      - game_player
      - id
      - itm
      - kind
      - result
      - room
      - started_at
      - updated_at
    SessionEndRequest:
      type: object
      description: Any field of a session. What is left out comes from the running
        one, with its rebuys.
      properties:
        kind:
          enum:
          - cash
          - tournament
          type: string
          description: |-
            * `cash` - cash
            * `tournament` - tournament
          x-spec-enum-id: 16226bf8ec1d8330
        room:
          type: string
          minLength: 1
          description: Free text. Case, accents and usual aliases such as “GG” do
            not matter.
        currency:
          type: string
          minLength: 1
        started_at:
          type: string
          format: date-time
        minutes:
          type: integer
          minimum: 0
          nullable: true
          description: Required for cash, unless it was imported without.
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          description: 'Cash: everything bought, rebuys included. Tournament: one
            entry, less the fee.'
        cash_out:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: Required for cash.
        fee:
          type: string
          format: decimal
          example: '12.50'
        reentries:
          type: integer
          minimum: 0
          description: Each costs buy-in plus fee, unless a cost or a total is given.
        reentry_cost:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: Of each re-entry.
        reentries_total:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: Of all the re-entries.
        add_ons:
          type: string
          format: decimal
          example: '12.50'
          description: Their total.
        other_costs:
          type: string
          format: decimal
          example: '12.50'
          description: Tips, travel and the like.
        prize:
          type: string
          format: decimal
          example: '12.50'
        bounties:
          type: string
          format: decimal
          example: '12.50'
          description: Won apart from the prize. Alone, they are not ITM.
        other_income:
          type: string
          format: decimal
          example: '12.50'
          description: Staking and the like; may be negative.
        ticket_won:
          type: boolean
          description: Counts as ITM, and as money only if its value is in the prize.
        tournament_number:
          type: string
          description: The room's number. If that tournament is imported too, it counts
            once.
        place:
          type: integer
          minimum: 0
          nullable: true
          description: Finishing place.
        field:
          type: integer
          minimum: 0
          nullable: true
          description: Entrants.
        game:
          type: string
        stakes:
          type: string
        notes:
          type: string
        ended_at:
          type: string
          format: date-time
          description: Or give `minutes`. By default, now.
    SessionGroup:
      type: object
      properties:
        sessions:
          type: integer
        tournaments:
          type: integer
        cash_minutes:
          type: integer
        invested:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        returned:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        roi:
          type: number
          format: double
          nullable: true
          description: Over paid tournaments, other costs included.
        itm:
          type: number
          format: double
          nullable: true
          description: Over all tournaments, freerolls included.
        hourly:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
          description: Over cash sessions.
        key:
          type: string
          description: A name, a month such as 2026-03, or a weekday from 1 (Monday)
            to 7.
      required:
      - cash_minutes
      - hourly
      - invested
      - itm
      - key
      - result
      - returned
      - roi
      - sessions
      - tournaments
    SessionImportRequest:
      type: object
      properties:
        file:
          type: string
          format: binary
          description: CSV or .xlsx.
        dry_run:
          type: boolean
          default: false
          description: Say what would happen, and store nothing.
        currency:
          type: string
          minLength: 1
          description: For rows that name none.
        room:
          type: string
          minLength: 1
          description: For rows that name none.
        kind:
          enum:
          - cash
          - tournament
          type: string
          x-spec-enum-id: 16226bf8ec1d8330
          description: |-
            For rows that name none.

            * `cash` - cash
            * `tournament` - tournament
        mapping:
          description: 'For any other table, a JSON object such as {"started_at":
            "Day", "result": 4}: the heading, or the number from 1, of the column
            that holds each of started_at, kind, room, currency, game, stakes, minutes,
            buy_in, fee, reentries, reentry_cost, reentries_total, add_ons, other_costs,
            cash_out, prize, bounties, other_income, result, ticket_won, tournament_number,
            place, field, notes, id, utc_offset, time, ended_at, hours.'
        format:
          enum:
          - entries
          - left_pocket
          - poker_bankroll_tracker
          - sessions
          - sharkscope
          type: string
          x-spec-enum-id: 3aba1deca09a9b15
          description: |-
            With `mapping`, to change how a known export is read: the `format` of its dry run, whose `columns` show that format's fields.

            * `entries` - entries
            * `left_pocket` - left_pocket
            * `poker_bankroll_tracker` - poker_bankroll_tracker
            * `sessions` - sessions
            * `sharkscope` - sharkscope
        time_zone:
          type: string
          minLength: 1
          description: Of the file's times. By default, the user's.
        date_order:
          enum:
          - day_first
          - month_first
          type: string
          x-spec-enum-id: 9ea3c6229542c1c6
          description: |-
            If no date shows it.

            * `day_first` - day_first
            * `month_first` - month_first
        decimal_mark:
          enum:
          - .
          - ','
          type: string
          x-spec-enum-id: c9fd0364d1878ff7
          description: |-
            If no amount shows it.

            * `.` - .
            * `,` - ,
      required:
      - file
    SessionPoint:
      type: object
      properties:
        date:
          type: string
          format: date
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        cumulative:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        drawdown:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: How far the day ended below the best moment so far.
      required:
      - cumulative
      - date
      - drawdown
      - result
    SessionRequest:
      type: object
      description: A session that has been played.
      properties:
        id:
          type: string
          format: uuid
          writeOnly: true
          description: An id of the client's choosing for the new object.
        kind:
          enum:
          - cash
          - tournament
          type: string
          description: |-
            * `cash` - cash
            * `tournament` - tournament
          x-spec-enum-id: 16226bf8ec1d8330
        room:
          type: string
          minLength: 1
          description: Free text. Case, accents and usual aliases such as “GG” do
            not matter.
        currency:
          type: string
          minLength: 1
        started_at:
          type: string
          format: date-time
        minutes:
          type: integer
          minimum: 0
          nullable: true
          description: Required for cash, unless it was imported without.
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          description: 'Cash: everything bought, rebuys included. Tournament: one
            entry, less the fee.'
        cash_out:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: Required for cash.
        fee:
          type: string
          format: decimal
          example: '12.50'
        reentries:
          type: integer
          minimum: 0
          description: Each costs buy-in plus fee, unless a cost or a total is given.
        reentry_cost:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: Of each re-entry.
        reentries_total:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: Of all the re-entries.
        add_ons:
          type: string
          format: decimal
          example: '12.50'
          description: Their total.
        other_costs:
          type: string
          format: decimal
          example: '12.50'
          description: Tips, travel and the like.
        prize:
          type: string
          format: decimal
          example: '12.50'
        bounties:
          type: string
          format: decimal
          example: '12.50'
          description: Won apart from the prize. Alone, they are not ITM.
        other_income:
          type: string
          format: decimal
          example: '12.50'
          description: Staking and the like; may be negative.
        ticket_won:
          type: boolean
          description: Counts as ITM, and as money only if its value is in the prize.
        tournament_number:
          type: string
          description: The room's number. If that tournament is imported too, it counts
            once.
        place:
          type: integer
          minimum: 0
          nullable: true
          description: Finishing place.
        field:
          type: integer
          minimum: 0
          nullable: true
          description: Entrants.
        game:
          type: string
        stakes:
          type: string
        notes:
          type: string
      required:
      - buy_in
      - currency
      - kind
      - room
      - started_at
    SessionStartRequest:
      type: object
      description: A session that is beginning.
      properties:
        id:
          type: string
          format: uuid
          writeOnly: true
          description: An id of the client's choosing for the new object.
        kind:
          enum:
          - cash
          - tournament
          type: string
          description: |-
            * `cash` - cash
            * `tournament` - tournament
          x-spec-enum-id: 16226bf8ec1d8330
        room:
          type: string
          minLength: 1
        currency:
          type: string
          minLength: 1
        started_at:
          type: string
          format: date-time
          description: By default, now.
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          description: The first one, without rebuys or the fee.
        fee:
          type: string
          format: decimal
          example: '12.50'
        tournament_number:
          type: string
        game:
          type: string
        stakes:
          type: string
        notes:
          type: string
      required:
      - buy_in
      - currency
      - kind
      - room
    SessionStatistics:
      type: object
      properties:
        sessions:
          type: integer
        tournaments:
          type: integer
        cash_minutes:
          type: integer
        invested:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        returned:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        roi:
          type: number
          format: double
          nullable: true
          description: Over paid tournaments, other costs included.
        itm:
          type: number
          format: double
          nullable: true
          description: Over all tournaments, freerolls included.
        hourly:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
          description: Over cash sessions.
        currency:
          type: string
          nullable: true
        currencies:
          type: array
          items:
            type: string
          description: Most played first.
        max_drawdown:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        max_drawdown_sessions:
          type: integer
        current_drawdown:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        small_sample:
          type: boolean
        small_sample_below:
          $ref: '#/components/schemas/SampleThresholds'
        roi_interval:
          allOf:
          - $ref: '#/components/schemas/RatioEstimate'
          nullable: true
          description: 95%.
        hourly_interval:
          allOf:
          - $ref: '#/components/schemas/MoneyEstimate'
          nullable: true
          description: 95%.
        roi_without_best:
          type: number
          format: double
          nullable: true
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
        curve:
          type: array
          items:
            $ref: '#/components/schemas/SessionPoint'
        by_room:
          type: array
          items:
            $ref: '#/components/schemas/SessionGroup'
        by_game:
          type: array
          items:
            $ref: '#/components/schemas/SessionGroup'
        by_stakes:
          type: array
          items:
            $ref: '#/components/schemas/SessionGroup'
        by_month:
          type: array
          items:
            $ref: '#/components/schemas/SessionGroup'
        by_weekday:
          type: array
          items:
            $ref: '#/components/schemas/SessionGroup'
      required:
      - by_game
      - by_month
      - by_room
      - by_stakes
      - by_weekday
      - cash_minutes
      - currencies
      - currency
      - current_drawdown
      - curve
      - hourly
      - hourly_interval
      - invested
      - itm
      - max_drawdown
      - max_drawdown_sessions
      - result
      - returned
      - roi
      - roi_interval
      - roi_without_best
      - sessions
      - small_sample
      - small_sample_below
      - tournaments
      - warnings
    SettleJob:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        kind:
          type: string
          enum:
          - settle
        state:
          enum:
          - queued
          - running
          - done
          - failed
          - cancelled
          type: string
          description: |-
            * `queued` - Queued
            * `running` - Running
            * `done` - Done
            * `failed` - Failed
            * `cancelled` - Cancelled
          x-spec-enum-id: 8637dace037b8ab1
          readOnly: true
        progress:
          type: number
          format: double
          readOnly: true
        result:
          type: object
          description: Always null.
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/Remark'
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - error
      - id
      - kind
      - progress
      - result
      - state
      - updated_at
    Settlement:
      type: object
      description: Takes a settlement, a game or a tab. Fields read from it as `record`,
        or from its `sheet`.
      properties:
        currency:
          type: string
        transfers:
          type: array
          items:
            $ref: '#/components/schemas/PlannedTransfer'
        minimal:
          type: boolean
          description: Proved to be the fewest transfers.
        text:
          type: string
          description: Ready for the group chat.
        discrepancy:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Out minus in.
        provisional:
          type: boolean
          description: A difference is still open.
        unsettled:
          type: array
          items:
            $ref: '#/components/schemas/Balance'
          description: Who is left with it.
        settled:
          type: boolean
          description: Nothing is left to pay, here or in the tab that supersedes
            it.
        total_in:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        total_out:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        costs:
          type: array
          items:
            $ref: '#/components/schemas/SharedCost'
        balances:
          type: array
          items:
            $ref: '#/components/schemas/Balance'
          description: 'Results and shared costs together: what the transfers settle.'
        players:
          type: array
          items:
            $ref: '#/components/schemas/SeatedResult'
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/Suggestion'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
      required:
      - balances
      - costs
      - currency
      - discrepancy
      - minimal
      - players
      - provisional
      - settled
      - suggestions
      - text
      - total_in
      - total_out
      - transfers
      - unsettled
      - warnings
    Share:
      type: object
      properties:
        seat:
          type: integer
        name:
          type: string
        is_hero:
          type: boolean
        stack:
          type: number
        chip_share:
          type: number
          format: double
        prize_share:
          type: number
          format: double
        equity:
          type: string
          format: decimal
          example: '12.50'
      required:
      - chip_share
      - equity
      - is_hero
      - name
      - prize_share
      - seat
      - stack
    Shared:
      type: object
      description: What anyone with the link sees. A tab has `balances` but no `players`.
      properties:
        currency:
          type: string
        transfers:
          type: array
          items:
            $ref: '#/components/schemas/Transfer'
        minimal:
          type: boolean
          description: Proved to be the fewest transfers.
        text:
          type: string
          description: Ready for the group chat.
        discrepancy:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Out minus in.
        provisional:
          type: boolean
          description: A difference is still open.
        unsettled:
          type: array
          items:
            $ref: '#/components/schemas/Balance'
          description: Who is left with it.
        settled:
          type: boolean
          description: Nothing is left to pay, here or in the tab that supersedes
            it.
        total_in:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        total_out:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        costs:
          type: array
          items:
            $ref: '#/components/schemas/SharedCost'
        balances:
          type: array
          items:
            $ref: '#/components/schemas/Balance'
          description: 'Results and shared costs together: what the transfers settle.'
        title:
          type: string
        nights:
          type: array
          items:
            type: string
            format: date
        players:
          type: array
          items:
            $ref: '#/components/schemas/Result'
        unpaid:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        superseded:
          type: boolean
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
      required:
      - balances
      - costs
      - currency
      - discrepancy
      - minimal
      - nights
      - players
      - provisional
      - settled
      - superseded
      - text
      - title
      - total_in
      - total_out
      - transfers
      - unpaid
      - unsettled
      - warnings
    SharedCost:
      type: object
      properties:
        description:
          type: string
        paid_by:
          type: string
        amount:
          type: string
          format: decimal
          example: '12.50'
        shared_by:
          type: array
          items:
            type: string
        shares:
          type: array
          items:
            $ref: '#/components/schemas/CostShare'
          description: They add up to `amount`.
      required:
      - amount
      - description
      - paid_by
      - shared_by
      - shares
    SharedHand:
      type: object
      description: A hand as in your own lists, and the opponent's part in it.
      properties:
        id:
          type: string
        tournament:
          type: string
          format: uuid
          nullable: true
          description: Null for a cash hand.
        number:
          type: string
          description: The room's, with any prefix.
        n:
          type: integer
          description: Its place in the tournament, from 1.
        played_at:
          type: string
          format: date-time
        game:
          enum:
          - holdem
          - short_deck
          - omaha
          - stud
          - draw
          - other
          type: string
          description: |-
            * `holdem` - holdem
            * `short_deck` - short_deck
            * `omaha` - omaha
            * `stud` - stud
            * `draw` - draw
            * `other` - other
          x-spec-enum-id: 559faf7b52e20904
        has_replay:
          type: boolean
          description: Stud and draw hands offer only the room's text.
        level:
          type: string
          readOnly: true
          nullable: true
        table:
          type: string
          readOnly: true
          nullable: true
        small_blind:
          type: number
        big_blind:
          type: number
          description: In stud, the small bet.
        ante:
          type: number
        board:
          type: array
          items:
            type: string
            example: Ah
        cards:
          type: array
          items:
            type: string
            example: Ah
          nullable: true
        position:
          enum:
          - UTG
          - UTG+1
          - UTG+2
          - UTG+3
          - LJ
          - HJ
          - CO
          - BTN
          - SB
          - BB
          - null
          type: string
          description: |-
            * `UTG` - UTG
            * `UTG+1` - UTG+1
            * `UTG+2` - UTG+2
            * `UTG+3` - UTG+3
            * `LJ` - LJ
            * `HJ` - HJ
            * `CO` - CO
            * `BTN` - BTN
            * `SB` - SB
            * `BB` - BB
          x-spec-enum-id: f5a62969bcc204a7
          nullable: true
        stack:
          type: number
          nullable: true
          description: At the start, before the ante.
        stack_bb:
          type: number
          format: double
          nullable: true
        effective_stack_bb:
          type: number
          format: double
          nullable: true
          description: At the last pre-flop decision.
        m:
          type: number
          format: double
          nullable: true
        zone:
          enum:
          - green
          - yellow
          - orange
          - red
          - dead
          - null
          type: string
          description: |-
            * `green` - green
            * `yellow` - yellow
            * `orange` - orange
            * `red` - red
            * `dead` - dead
          x-spec-enum-id: e3337a9bc5562c8a
          nullable: true
        situation:
          enum:
          - no_decision
          - open
          - facing_limp
          - facing_open
          - three_bet
          - all_in
          - null
          type: string
          description: |-
            * `no_decision` - no_decision
            * `open` - open
            * `facing_limp` - facing_limp
            * `facing_open` - facing_open
            * `three_bet` - three_bet
            * `all_in` - all_in
          x-spec-enum-id: 36245006ee3e9751
          nullable: true
        net:
          type: number
          nullable: true
        net_bb:
          type: number
          format: double
          nullable: true
        currency:
          type: string
          nullable: true
          description: Of a cash hand, whose chips are money.
        opponent:
          $ref: '#/components/schemas/TheirPart'
      required:
      - ante
      - big_blind
      - board
      - cards
      - currency
      - effective_stack_bb
      - game
      - has_replay
      - id
      - level
      - m
      - n
      - net
      - net_bb
      - number
      - opponent
      - played_at
      - position
      - situation
      - small_blind
      - stack
      - stack_bb
      - table
      - tournament
      - zone
    SharedHandPage:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/SharedHand'
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
      required:
      - count
      - next
      - notes
      - previous
      - results
    Sheet:
      type: object
      properties:
        hands:
          type: integer
        net_bb:
          type: number
          format: double
        bb_per_100:
          type: number
          format: double
          nullable: true
        adjusted_bb:
          type: number
          format: double
          description: With each all-in at what it was worth.
        adjusted_bb_per_100:
          type: number
          format: double
          nullable: true
        bb_per_100_interval:
          type: array
          items:
            type: number
          minItems: 2
          maxItems: 2
          nullable: true
          description: 95%. Null where there are fewer than 100.
        adjusted_bb_per_100_interval:
          type: array
          items:
            type: number
          minItems: 2
          maxItems: 2
          nullable: true
          description: 95%. Null where there are fewer than 100.
        aggression_factor:
          type: number
          format: double
          nullable: true
          description: Bets and raises for each call.
        stats:
          $ref: '#/components/schemas/AllStatistics'
        by_position:
          type: array
          items:
            $ref: '#/components/schemas/PositionFigures'
        by_depth:
          type: array
          items:
            $ref: '#/components/schemas/DepthFigures'
        spins:
          allOf:
          - $ref: '#/components/schemas/Spins'
          nullable: true
          description: Of the Spins among these hands.
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          description: '`statistics_incomplete` while earlier imports are read again.'
      required:
      - adjusted_bb
      - adjusted_bb_per_100
      - adjusted_bb_per_100_interval
      - aggression_factor
      - bb_per_100
      - bb_per_100_interval
      - by_depth
      - by_position
      - hands
      - net_bb
      - notes
      - spins
      - stats
    Simulation:
      type: object
      properties:
        currency:
          type: string
        sessions:
          type: integer
          description: 'How many results it draws from: the sum of `drawn_on`.'
        source:
          enum:
          - sessions
          - imports
          - all
          type: string
          description: |-
            * `sessions` - sessions
            * `imports` - imports
            * `all` - all
          x-spec-enum-id: d9e96cfb5681a7a5
        drawn_on:
          $ref: '#/components/schemas/DrawnOn'
        horizon:
          type: integer
        seed:
          type: integer
        bankroll:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        as_played:
          $ref: '#/components/schemas/Outlook'
        break_even:
          allOf:
          - $ref: '#/components/schemas/Outlook'
          description: If the true result is zero.
        long_run_risk_of_ruin:
          type: number
          format: double
          nullable: true
          description: An upper bound with no horizon, if the history were the player's
            true rate.
        rough:
          type: boolean
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
      required:
      - as_played
      - bankroll
      - break_even
      - currency
      - drawn_on
      - horizon
      - long_run_risk_of_ruin
      - rough
      - seed
      - sessions
      - source
      - warnings
    SolvedDecision:
      type: object
      properties:
        seat:
          type: integer
          description: From 0, in order of action.
        all_in:
          type: array
          items:
            type: integer
          description: The seats already all-in.
        share:
          type: number
          format: double
          description: Of the 1,326 combinations, those that go all-in.
        reach:
          type: number
          format: double
          description: How often the decision comes up.
        effective_stack:
          type: number
          format: double
        fold_ev:
          type: number
          format: double
        hands:
          type: object
          additionalProperties:
            type: number
            format: double
          description: How often each class of hand goes all-in.
        ev:
          type: object
          additionalProperties:
            type: number
            format: double
          description: Of each class of hand, if it goes all-in.
      required:
      - all_in
      - effective_stack
      - ev
      - fold_ev
      - hands
      - reach
      - seat
      - share
    SourceTotal:
      type: object
      properties:
        source:
          enum:
          - sessions
          - nights
          - tournaments
          - cash
          type: string
          description: |-
            * `sessions` - sessions
            * `nights` - nights
            * `tournaments` - tournaments
            * `cash` - cash
          x-spec-enum-id: 136833b8ebd7912b
        played:
          type: integer
          description: How many sessions, nights, tournaments or hands.
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
      required:
      - played
      - result
      - source
    Spins:
      type: object
      properties:
        games:
          type: integer
        chips_per_game:
          type: number
          format: double
        adjusted_chips_per_game:
          type: number
          format: double
        adjusted_chips_per_game_interval:
          type: array
          items:
            type: number
          minItems: 2
          maxItems: 2
          nullable: true
          description: 95%. Null where there are fewer than 100.
      required:
      - adjusted_chips_per_game
      - adjusted_chips_per_game_interval
      - chips_per_game
      - games
    StackBand:
      type: object
      properties:
        above_bb:
          type: integer
        up_to_bb:
          type: integer
      required:
      - above_bb
      - up_to_bb
    Standing:
      type: object
      properties:
        member:
          type: string
          format: uuid
        name:
          type: string
        nights:
          type: integer
        nights_won:
          type: integer
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        best:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        worst:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        curve:
          type: array
          items:
            $ref: '#/components/schemas/StandingPoint'
      required:
      - best
      - buy_in
      - curve
      - member
      - name
      - nights
      - nights_won
      - result
      - worst
    StandingPoint:
      type: object
      properties:
        date:
          type: string
          format: date
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        cumulative:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
      required:
      - cumulative
      - date
      - result
    Standings:
      type: object
      properties:
        currency:
          type: string
          nullable: true
        currencies:
          type: array
          items:
            type: string
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
      required:
      - currencies
      - currency
      - standings
    StartingHand:
      type: object
      properties:
        hands:
          type: integer
        net_bb:
          type: number
          format: double
        bb_per_100:
          type: number
          format: double
          nullable: true
        adjusted_bb:
          type: number
          format: double
          description: With each all-in at what it was worth.
        adjusted_bb_per_100:
          type: number
          format: double
          nullable: true
        hand:
          type: string
          description: Such as `AKs`.
        stats:
          $ref: '#/components/schemas/GridStatistics'
      required:
      - adjusted_bb
      - adjusted_bb_per_100
      - bb_per_100
      - hand
      - hands
      - net_bb
      - stats
    StatedRate:
      type: object
      description: '`from` is a Python keyword, so it cannot be declared as the other
        fields are.'
      properties:
        from:
          type: string
        to:
          type: string
        rate:
          type: string
          format: decimal
          example: '12.50'
          description: What one unit of `from` is worth in `to`.
        date:
          type: string
          format: date
          description: It holds from this day until the pair's next rate.
      required:
      - date
      - from
      - rate
      - to
    Statement:
      type: object
      properties:
        currency:
          type: string
          nullable: true
        currencies:
          type: array
          items:
            type: string
          description: The most played first.
        totals:
          $ref: '#/components/schemas/StatementTotals'
        coverage:
          $ref: '#/components/schemas/Coverage'
        curve:
          type: array
          items:
            $ref: '#/components/schemas/CurvePoint'
          description: A point for each day played.
        by_format:
          type: array
          items:
            $ref: '#/components/schemas/FormatRow'
          description: Without bonuses.
        by_buy_in:
          type: array
          items:
            $ref: '#/components/schemas/BuyInRow'
          description: Without bonuses.
        by_table_size:
          type: array
          items:
            $ref: '#/components/schemas/TableSizeRow'
          description: The format `sit_and_go`, in detail.
        by_month:
          type: array
          items:
            $ref: '#/components/schemas/MonthRow'
        by_week:
          type: array
          items:
            $ref: '#/components/schemas/WeekRow'
        days:
          type: array
          items:
            $ref: '#/components/schemas/DayRow'
      required:
      - by_buy_in
      - by_format
      - by_month
      - by_table_size
      - by_week
      - coverage
      - currencies
      - currency
      - curve
      - days
      - totals
    StatementTop:
      type: object
      properties:
        tournaments:
          type: integer
        investment:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
      required:
      - investment
      - result
      - tournaments
    StatementTotals:
      type: object
      description: What every table shows of its tournaments.
      properties:
        tournaments:
          type: integer
          description: Bonuses are not counted.
        investment:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        returned:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Cash plus tickets.
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Bonuses included.
        bonus:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: The part of the result that came from Cash Drops and Flipouts.
        roi:
          type: number
          format: double
          nullable: true
          description: The result without bonuses, over the investment.
        itm:
          type: number
          format: double
          nullable: true
          description: Among the tournaments for which it is known.
        itm_unknown:
          type: integer
        itm_range:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: 'Low and high: with the undetermined tournaments counted as
            out of the money, and as in.'
        cash:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: '`prizes`, `bounties`, `cash_unsplit` and the cash of bonuses.'
        prizes:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        bounties:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        cash_unsplit:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Totals that do not tell prize from bounties, such as GG's.
        tickets:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        in_the_money:
          type: integer
        abi:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
          description: The average investment, re-entries included.
      required:
      - abi
      - bonus
      - bounties
      - cash
      - cash_unsplit
      - in_the_money
      - investment
      - itm
      - itm_range
      - itm_unknown
      - prizes
      - result
      - returned
      - roi
      - tickets
      - tournaments
    Statistic:
      type: object
      properties:
        count:
          type: integer
        chances:
          type: integer
        rate:
          type: number
          format: double
          nullable: true
        is_thin:
          type: boolean
          description: It has fewer than 30 chances, and says little.
      required:
      - chances
      - count
      - is_thin
      - rate
    Statistics:
      type: object
      properties:
        hands:
          type: integer
        net_bb:
          type: number
          format: double
        stats:
          $ref: '#/components/schemas/Stats'
        by_zone:
          type: array
          items:
            $ref: '#/components/schemas/ZoneTally'
        by_position:
          type: array
          items:
            $ref: '#/components/schemas/PositionTally'
      required:
      - by_position
      - by_zone
      - hands
      - net_bb
      - stats
    Stats:
      type: object
      properties:
        vpip:
          $ref: '#/components/schemas/Count'
        pfr:
          $ref: '#/components/schemas/Count'
        three_bet:
          $ref: '#/components/schemas/Count'
        steal:
          $ref: '#/components/schemas/Count'
        fold_to_steal:
          $ref: '#/components/schemas/Count'
        open_shove:
          allOf:
          - $ref: '#/components/schemas/Count'
          description: Of the first-in raises.
        open_then_fold:
          allOf:
          - $ref: '#/components/schemas/Count'
          description: Of the first-in raises that had to answer a re-raise.
      required:
      - fold_to_steal
      - open_shove
      - open_then_fold
      - pfr
      - steal
      - three_bet
      - vpip
    Step:
      type: object
      description: What happened, and the table after it.
      properties:
        move:
          enum:
          - start
          - fold
          - check
          - call
          - bet
          - raise
          - deal
          - return
          - show
          - collect
          - cash_out
          type: string
          description: |-
            * `start` - start
            * `fold` - fold
            * `check` - check
            * `call` - call
            * `bet` - bet
            * `raise` - raise
            * `deal` - deal
            * `return` - return
            * `show` - show
            * `collect` - collect
            * `cash_out` - cash_out
          x-spec-enum-id: 6171a767a88a0eba
        street:
          enum:
          - preflop
          - flop
          - turn
          - river
          type: string
          description: |-
            * `preflop` - preflop
            * `flop` - flop
            * `turn` - turn
            * `river` - river
          x-spec-enum-id: 315e6087451815e5
        seat:
          type: integer
          nullable: true
        chips:
          type: number
          description: What moved. A raise is to the seat's `bet`.
        pot:
          type: number
          description: With this street's bets.
        board:
          type: array
          items:
            type: string
            example: Ah
        other_boards:
          type: array
          items:
            type: array
            items:
              type: string
              example: Ah
          description: Of a hand that was run more than once.
        to_act:
          type: integer
          nullable: true
          description: The seat that decides next.
        to_call:
          type: number
          nullable: true
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatState'
      required:
      - board
      - chips
      - move
      - other_boards
      - pot
      - seat
      - seats
      - street
      - to_act
      - to_call
    StoredChipSet:
      type: object
      properties:
        group:
          type: string
          format: uuid
        colours:
          type: array
          items:
            $ref: '#/components/schemas/ChipColour'
          readOnly: true
      required:
      - colours
      - group
    StoredLimit:
      type: object
      description: On the loss in one currency, or on time.
      properties:
        currency:
          type: string
          readOnly: true
          nullable: true
        amount:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          readOnly: true
        minutes:
          type: integer
          nullable: true
          readOnly: true
      required:
      - amount
      - currency
      - minutes
    StoredPayouts:
      type: object
      properties:
        tournament:
          type: string
          format: uuid
          readOnly: true
          description: Its id, which it keeps if it is imported again.
        prizes_minor:
          type: array
          items:
            type: integer
          description: In cents, from first place down.
        players_left:
          type: object
          additionalProperties:
            type: integer
          description: By hand number.
      required:
      - players_left
      - prizes_minor
      - tournament
    StoredPlayerNote:
      type: object
      properties:
        player:
          type: string
          readOnly: true
          description: Their id under `players/`.
        name:
          type: string
        note:
          type: string
        colour:
          type: string
          readOnly: true
          nullable: true
      required:
      - colour
      - name
      - note
      - player
    StoredRule:
      type: object
      properties:
        room:
          type: string
        currency:
          type: string
        buy_ins:
          type: integer
        reference_buy_in:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
      required:
      - buy_ins
      - currency
      - reference_buy_in
      - room
    StoredTicketUse:
      type: object
      properties:
        tournament:
          type: string
          format: uuid
          readOnly: true
          description: Its id, which it keeps if it is imported again.
        paid_with_ticket:
          type: boolean
      required:
      - paid_with_ticket
      - tournament
    StreetAct:
      type: object
      properties:
        position:
          type: string
        is_hero:
          type: boolean
        move:
          type: string
        amount_bb:
          type: number
          format: double
          description: What a call added, or what a bet or a raise came to.
        all_in:
          type: boolean
      required:
      - all_in
      - amount_bb
      - is_hero
      - move
      - position
    StreetPrice:
      type: object
      properties:
        to_call_bb:
          type: number
          format: double
        pot_bb:
          type: number
          format: double
          description: What a call could win.
        odds:
          type: number
          format: double
          description: 3 means 3:1.
        break_even:
          type: number
          format: double
        move:
          type: string
          description: What the hero did.
      required:
      - break_even
      - move
      - odds
      - pot_bb
      - to_call_bb
    StudiedHand:
      type: object
      properties:
        id:
          type: string
          format: uuid
        network:
          type: string
        tournament_number:
          type: string
        hand_number:
          type: string
        hand:
          allOf:
          - $ref: '#/components/schemas/StudyHand'
          nullable: true
          description: Null while the hand is not imported.
        reasons:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          description: Why it was added.
        note:
          type: string
        studied:
          type: boolean
        studied_at:
          type: string
          format: date-time
          nullable: true
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
        streets:
          type: array
          items:
            $ref: '#/components/schemas/StudyStreet'
        decision:
          allOf:
          - $ref: '#/components/schemas/PushFoldDecision'
          nullable: true
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
      required:
      - created_at
      - decision
      - hand
      - hand_number
      - id
      - network
      - note
      - notes
      - reasons
      - streets
      - studied
      - studied_at
      - tournament_number
      - updated_at
    StudyHand:
      type: object
      properties:
        id:
          type: string
          description: For `GET hands/{id}/`.
        tournament:
          type: string
          format: uuid
        ordinal:
          type: integer
        played_at:
          type: string
          format: date-time
        cards:
          type: array
          items:
            type: string
        board:
          type: array
          items:
            type: string
        position:
          type: string
          nullable: true
        stack_bb:
          type: number
          format: double
        net_bb:
          type: number
          format: double
      required:
      - board
      - cards
      - id
      - net_bb
      - ordinal
      - played_at
      - position
      - stack_bb
      - tournament
    StudyItem:
      type: object
      properties:
        id:
          type: string
          format: uuid
        network:
          type: string
        tournament_number:
          type: string
        hand_number:
          type: string
        hand:
          allOf:
          - $ref: '#/components/schemas/StudyHand'
          nullable: true
          description: Null while the hand is not imported.
        reasons:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          description: Why it was added.
        note:
          type: string
        studied:
          type: boolean
        studied_at:
          type: string
          format: date-time
          nullable: true
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - created_at
      - hand
      - hand_number
      - id
      - network
      - note
      - reasons
      - studied
      - studied_at
      - tournament_number
      - updated_at
    StudyPlan:
      type: object
      properties:
        reviewed:
          type: integer
        awaiting_review:
          type: integer
        topics:
          type: array
          items:
            $ref: '#/components/schemas/Topic'
      required:
      - awaiting_review
      - reviewed
      - topics
    StudyQueueJob:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        kind:
          type: string
          enum:
          - study_queue
        state:
          enum:
          - queued
          - running
          - done
          - failed
          - cancelled
          type: string
          description: |-
            * `queued` - Queued
            * `running` - Running
            * `done` - Done
            * `failed` - Failed
            * `cancelled` - Cancelled
          x-spec-enum-id: 8637dace037b8ab1
          readOnly: true
        progress:
          type: number
          format: double
          readOnly: true
        result:
          allOf:
          - $ref: '#/components/schemas/QueuedCount'
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/Remark'
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - error
      - id
      - kind
      - progress
      - result
      - state
      - updated_at
    StudyStreet:
      type: object
      properties:
        street:
          type: string
        board:
          type: array
          items:
            type: string
        pot_bb:
          type: number
          format: double
          description: As the street begins.
        actions:
          type: array
          items:
            $ref: '#/components/schemas/StreetAct'
        prices:
          type: array
          items:
            $ref: '#/components/schemas/StreetPrice'
          description: Each bet that the hero faced.
        equity:
          type: number
          format: double
          nullable: true
        against:
          type: array
          items:
            type: array
            items:
              type: string
          description: The cards of each opponent who stayed in. Empty means unseen,
            and taken to be random.
        detail:
          type: string
      required:
      - actions
      - against
      - board
      - detail
      - equity
      - pot_bb
      - prices
      - street
    Suggestion:
      type: object
      properties:
        rule:
          enum:
          - player_id
          - rejoin_suffix
          type: string
          description: |-
            * `player_id` - player_id
            * `rejoin_suffix` - rejoin_suffix
          x-spec-enum-id: c7fcaf6568f88864
        names:
          type: array
          items:
            type: string
          description: Send it in `merges` to apply it.
      required:
      - names
      - rule
    Tab:
      type: object
      description: Takes a settlement, a game or a tab. Fields read from it as `record`,
        or from its `sheet`.
      properties:
        currency:
          type: string
        transfers:
          type: array
          items:
            $ref: '#/components/schemas/Transfer'
        minimal:
          type: boolean
          description: Proved to be the fewest transfers.
        text:
          type: string
          description: Ready for the group chat.
        discrepancy:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Out minus in.
        provisional:
          type: boolean
          description: A difference is still open.
        unsettled:
          type: array
          items:
            $ref: '#/components/schemas/Balance'
          description: Who is left with it.
        settled:
          type: boolean
          description: Nothing is left to pay, here or in the tab that supersedes
            it.
        id:
          type: string
          format: uuid
        group:
          type: string
          format: uuid
          nullable: true
        banker:
          type: string
        unpaid:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: The sum of the transfers that are due.
        share_token:
          type: string
          nullable: true
        share_url:
          type: string
          nullable: true
          readOnly: true
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
        games:
          type: array
          items:
            type: string
            format: uuid
          readOnly: true
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
        nights:
          type: array
          items:
            type: string
            format: date
        balances:
          type: array
          items:
            $ref: '#/components/schemas/Balance'
      required:
      - balances
      - banker
      - created_at
      - currency
      - discrepancy
      - games
      - group
      - id
      - minimal
      - nights
      - provisional
      - settled
      - share_token
      - share_url
      - text
      - transfers
      - unpaid
      - unsettled
      - updated_at
      - warnings
    Table:
      type: object
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/SeatedOpponent'
          description: None where the room's names are stand-ins.
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
      required:
      - notes
      - players
    TableColumn:
      type: object
      properties:
        heading:
          type: string
        example:
          type: string
        field:
          type: string
          description: What it was read as. Empty if it was left out.
      required:
      - example
      - field
      - heading
    TableSizeRow:
      type: object
      description: What every table shows of its tournaments.
      properties:
        tournaments:
          type: integer
          description: Bonuses are not counted.
        investment:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        returned:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Cash plus tickets.
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Bonuses included.
        bonus:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: The part of the result that came from Cash Drops and Flipouts.
        roi:
          type: number
          format: double
          nullable: true
          description: The result without bonuses, over the investment.
        itm:
          type: number
          format: double
          nullable: true
          description: Among the tournaments for which it is known.
        itm_unknown:
          type: integer
        itm_range:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: 'Low and high: with the undetermined tournaments counted as
            out of the money, and as in.'
        table_size:
          type: integer
          nullable: true
      required:
      - bonus
      - investment
      - itm
      - itm_range
      - itm_unknown
      - result
      - returned
      - roi
      - table_size
      - tournaments
    Tag:
      type: object
      properties:
        name:
          type: string
        uses:
          type: integer
          description: The sum of the other three.
        tournaments:
          type: integer
        hands:
          type: integer
          description: Of tournaments.
        cash_hands:
          type: integer
      required:
      - cash_hands
      - hands
      - name
      - tournaments
      - uses
    TheirPart:
      type: object
      properties:
        cards:
          type: array
          items:
            type: string
            example: Ah
          description: Empty unless they were seen.
        position:
          enum:
          - UTG
          - UTG+1
          - UTG+2
          - UTG+3
          - LJ
          - HJ
          - CO
          - BTN
          - SB
          - BB
          - null
          type: string
          description: |-
            * `UTG` - UTG
            * `UTG+1` - UTG+1
            * `UTG+2` - UTG+2
            * `UTG+3` - UTG+3
            * `LJ` - LJ
            * `HJ` - HJ
            * `CO` - CO
            * `BTN` - BTN
            * `SB` - SB
            * `BB` - BB
          x-spec-enum-id: f5a62969bcc204a7
          nullable: true
        net_bb:
          type: number
          format: double
      required:
      - cards
      - net_bb
      - position
    Ticket:
      type: object
      properties:
        name:
          type: string
          readOnly: true
          nullable: true
          description: Null for a seat in a satellite's target.
        value:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
      required:
      - name
      - value
    TicketEntry:
      type: object
      properties:
        number:
          type: string
          description: The tournament's.
        value:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        assumed:
          type: boolean
          description: False if the player said so.
      required:
      - assumed
      - number
      - value
    TicketUse:
      type: object
      properties:
        paid_with_ticket:
          type: boolean
        assumed:
          type: boolean
          readOnly: true
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - assumed
      - paid_with_ticket
    TicketUseRequest:
      type: object
      properties:
        paid_with_ticket:
          type: boolean
      required:
      - paid_with_ticket
    Topic:
      type: object
      properties:
        facing:
          enum:
          - first_in
          - all_in
          - limp
          - raise
          type: string
          description: |-
            * `first_in` - first_in
            * `all_in` - all_in
            * `limp` - limp
            * `raise` - raise
          x-spec-enum-id: 2ff0135f0a960c1c
        error:
          enum:
          - too_tight
          - too_loose
          - misplayed
          type: string
          description: |-
            * `too_tight` - too_tight
            * `too_loose` - too_loose
            * `misplayed` - misplayed
          x-spec-enum-id: 8a415563a6e54dc3
        advice:
          $ref: '#/components/schemas/Remark'
        chances:
          type: integer
        earlier:
          type: integer
          description: Mistakes in the first half of the chances.
        later:
          type: integer
        trend:
          enum:
          - shrinking
          - growing
          - unclear
          type: string
          description: |-
            * `shrinking` - shrinking
            * `growing` - growing
            * `unclear` - unclear
          x-spec-enum-id: 6e7eea29caec0d22
        ev_lost_bb:
          type: number
          format: double
        hands:
          type: array
          items:
            type: string
          description: The ids of its five costliest.
        example:
          allOf:
          - $ref: '#/components/schemas/PushFoldDecision'
          description: The costliest, whose range is the one to learn.
      required:
      - advice
      - chances
      - earlier
      - error
      - ev_lost_bb
      - example
      - facing
      - hands
      - later
      - trend
    Tournament:
      type: object
      properties:
        status:
          enum:
          - final
          - pending
          - excluded
          type: string
          description: |-
            * `final` - final
            * `pending` - pending
            * `excluded` - excluded
          x-spec-enum-id: 3cdde9b0f97eacb4
        currency:
          type: string
          readOnly: true
          nullable: true
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
          description: The initial entry.
        investment:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        cash:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
          description: Prize plus bounties.
        bounties:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        tickets:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
          description: Stated face value.
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        itm:
          type: boolean
          nullable: true
        place:
          type: integer
          nullable: true
        id:
          type: string
          format: uuid
        room:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          type: string
          description: |-
            * `pokerstars.com` - pokerstars.com
            * `pokerstars.es` - pokerstars.es
            * `pokerstars.it` - pokerstars.it
            * `betfair` - betfair
            * `ggpoker` - ggpoker
            * `coinpoker` - coinpoker
            * `winamax` - winamax
            * `888poker` - 888poker
            * `ipoker` - ipoker
            * `wpn` - wpn
            * `partypoker` - partypoker
          x-spec-enum-id: d450e7fc5cf66485
        number:
          type: string
        name:
          type: string
          readOnly: true
          nullable: true
        label:
          type: string
          readOnly: true
          description: Its name, or else a description in the user's language.
        format:
          enum:
          - mtt
          - satellite
          - spin
          - sit_and_go
          - battle_royale
          - flip_and_go
          - bonus
          - unclassified
          type: string
          description: |-
            * `mtt` - mtt
            * `satellite` - satellite
            * `spin` - spin
            * `sit_and_go` - sit_and_go
            * `battle_royale` - battle_royale
            * `flip_and_go` - flip_and_go
            * `bonus` - bonus
            * `unclassified` - unclassified
          x-spec-enum-id: a801f3c0cc9fbced
        format_basis:
          type: string
          readOnly: true
          nullable: true
          description: '`proved`, `inferred` or `player`; null while unclassified.'
        table_size:
          type: integer
          nullable: true
        field:
          type: integer
          nullable: true
        entries:
          type: integer
        estimated_buy_in:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
          description: From its name, where the files give no cost. It is never counted.
        tickets_won:
          type: array
          items:
            $ref: '#/components/schemas/Ticket'
        has_bounties:
          type: boolean
        is_automatic:
          type: boolean
          description: An automatic all-in event, left out of statistics.
        is_hidden:
          type: boolean
          description: A freeroll with no hands.
        confirmed_by:
          type: string
          readOnly: true
          nullable: true
          description: '`hand`, `audit` or null.'
        audit:
          type: string
          format: uuid
          nullable: true
          description: The file that confirms it.
        from_files:
          allOf:
          - $ref: '#/components/schemas/Values'
          nullable: true
          description: What the room's files say, if anything is laid over it.
        hands:
          type: integer
        flight_number:
          type: string
          readOnly: true
          nullable: true
          description: The earlier day that this one continues.
        started_at:
          type: string
          format: date-time
        ended_at:
          type: string
          format: date-time
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
        updated_at:
          type: string
          format: date-time
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          readOnly: true
          description: 'Only in the reply to a write that sent a field which it does
            not know: `unknown_field`.'
      required:
      - audit
      - bounties
      - buy_in
      - cash
      - confirmed_by
      - currency
      - ended_at
      - entries
      - estimated_buy_in
      - field
      - flight_number
      - format
      - format_basis
      - from_files
      - hands
      - has_bounties
      - id
      - investment
      - is_automatic
      - is_hidden
      - itm
      - label
      - name
      - notes
      - number
      - place
      - result
      - room
      - started_at
      - status
      - table_size
      - tickets
      - tickets_won
      - updated_at
    TournamentCounts:
      type: object
      description: '`counted`, `pending` and `excluded` add up to `visible`.'
      properties:
        visible:
          type: integer
        counted:
          type: integer
        pending:
          type: integer
        excluded:
          type: integer
        hidden:
          type: integer
          description: Freerolls with no hands, which `show_hidden` adds.
      required:
      - counted
      - excluded
      - hidden
      - pending
      - visible
    TournamentPage:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Tournament'
        counts:
          $ref: '#/components/schemas/TournamentCounts'
        totals:
          type: array
          items:
            $ref: '#/components/schemas/ListTotals'
          description: 'With `totals=true`: of those counted.'
      required:
      - count
      - counts
      - next
      - previous
      - results
    Transfer:
      type: object
      properties:
        from:
          type: string
        to:
          type: string
        amount:
          type: string
          format: decimal
          example: '12.50'
        id:
          type: string
          format: uuid
        paid:
          type: boolean
        paid_at:
          type: string
          format: date-time
          nullable: true
        superseded:
          type: boolean
          description: 'A tab settles it instead: it is not to be paid.'
        pix:
          allOf:
          - $ref: '#/components/schemas/Pix'
          nullable: true
          readOnly: true
        payment_note:
          type: string
        claim:
          allOf:
          - $ref: '#/components/schemas/Claim'
          nullable: true
          description: What a guest says was paid. It changes no figure.
        claim_rejected:
          type: boolean
          description: The host rejected the last claim.
      required:
      - amount
      - claim
      - claim_rejected
      - from
      - id
      - paid
      - paid_at
      - payment_note
      - pix
      - superseded
      - to
    TypedJob:
      description: A `Job`, with the type of result that its `kind` has.
      oneOf:
      - $ref: '#/components/schemas/AuditJob'
      - $ref: '#/components/schemas/CompactJob'
      - $ref: '#/components/schemas/EquityJob'
      - $ref: '#/components/schemas/EraseAccountJob'
      - $ref: '#/components/schemas/ImportJob'
      - $ref: '#/components/schemas/ImportTableJob'
      - $ref: '#/components/schemas/MentorReportJob'
      - $ref: '#/components/schemas/MergeMembersJob'
      - $ref: '#/components/schemas/PreflopJob'
      - $ref: '#/components/schemas/PushFoldJob'
      - $ref: '#/components/schemas/PushFoldReviewJob'
      - $ref: '#/components/schemas/RestateJob'
      - $ref: '#/components/schemas/RestoreJob'
      - $ref: '#/components/schemas/SettleJob'
      - $ref: '#/components/schemas/StudyQueueJob'
      - $ref: '#/components/schemas/UpgradeJob'
      discriminator:
        propertyName: kind
        mapping:
          audit: '#/components/schemas/AuditJob'
          compact: '#/components/schemas/CompactJob'
          equity: '#/components/schemas/EquityJob'
          erase_account: '#/components/schemas/EraseAccountJob'
          import: '#/components/schemas/ImportJob'
          import_table: '#/components/schemas/ImportTableJob'
          mentor_report: '#/components/schemas/MentorReportJob'
          merge_members: '#/components/schemas/MergeMembersJob'
          preflop: '#/components/schemas/PreflopJob'
          push_fold: '#/components/schemas/PushFoldJob'
          push_fold_review: '#/components/schemas/PushFoldReviewJob'
          restate: '#/components/schemas/RestateJob'
          restore: '#/components/schemas/RestoreJob'
          settle: '#/components/schemas/SettleJob'
          study_queue: '#/components/schemas/StudyQueueJob'
          upgrade: '#/components/schemas/UpgradeJob'
    TypedRowRequest:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: 'In a correction: the player that this row continues.'
        name:
          type: string
          minLength: 1
          maxLength: 60
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          description: 'Everything they put in, rebuys included. It may be a sum:
            `50+50`.'
        cash_out:
          type: string
          format: decimal
          example: '12.50'
      required:
      - buy_in
      - cash_out
      - name
    UnmatchedRow:
      type: object
      description: A stable code, and a sentence in the reader's language.
      properties:
        code:
          type: string
        detail:
          type: string
        line:
          type: integer
        number:
          type: string
      required:
      - code
      - detail
      - line
      - number
    UnpaidDebts:
      type: object
      description: Its rows do not repeat the currency.
      properties:
        currency:
          type: string
        amount:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Between any of the players.
        transfers:
          type: integer
        you_owe:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Where the host has said which player they were.
        owed_to_you:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
      required:
      - amount
      - currency
      - owed_to_you
      - transfers
      - you_owe
    UpgradeJob:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        kind:
          type: string
          enum:
          - upgrade
        state:
          enum:
          - queued
          - running
          - done
          - failed
          - cancelled
          type: string
          description: |-
            * `queued` - Queued
            * `running` - Running
            * `done` - Done
            * `failed` - Failed
            * `cancelled` - Cancelled
          x-spec-enum-id: 8637dace037b8ab1
          readOnly: true
        progress:
          type: number
          format: double
          readOnly: true
        result:
          type: object
          description: Always null.
          nullable: true
        error:
          allOf:
          - $ref: '#/components/schemas/Remark'
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - error
      - id
      - kind
      - progress
      - result
      - state
      - updated_at
    UploadRequest:
      type: object
      properties:
        files:
          type: array
          items:
            type: string
            format: binary
          description: TXT or ZIP, recognised by content. A name may carry its folders.
        room:
          enum:
          - pokerstars.com
          - pokerstars.es
          - pokerstars.it
          - betfair
          - ggpoker
          - coinpoker
          - winamax
          - 888poker
          - ipoker
          - wpn
          - partypoker
          - ''
          type: string
          x-spec-enum-id: d450e7fc5cf66485
          default: ''
          description: |-
            Which of PokerStars' rooms, unless the files say.

            * `pokerstars.com` - pokerstars.com
            * `pokerstars.es` - pokerstars.es
            * `pokerstars.it` - pokerstars.it
            * `betfair` - betfair
            * `ggpoker` - ggpoker
            * `coinpoker` - coinpoker
            * `winamax` - winamax
            * `888poker` - 888poker
            * `ipoker` - ipoker
            * `wpn` - wpn
            * `partypoker` - partypoker
        time_zone:
          type: string
          default: ''
          description: For GG, 888poker and iPoker, which print none.
        source:
          enum:
          - watcher
          - folder
          - ''
          type: string
          x-spec-enum-id: 83651c9a47d1e384
          default: ''
          description: |-
            Marks an automatic upload, which joins its day's import. An `imports` token's is `watcher`.

            * `watcher` - watcher
            * `folder` - folder
      required:
      - files
    Values:
      type: object
      properties:
        status:
          enum:
          - final
          - pending
          - excluded
          type: string
          description: |-
            * `final` - final
            * `pending` - pending
            * `excluded` - excluded
          x-spec-enum-id: 3cdde9b0f97eacb4
        currency:
          type: string
          readOnly: true
          nullable: true
        buy_in:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
          description: The initial entry.
        investment:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        cash:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
          description: Prize plus bounties.
        bounties:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        tickets:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
          description: Stated face value.
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          nullable: true
        itm:
          type: boolean
          nullable: true
        place:
          type: integer
          nullable: true
      required:
      - bounties
      - buy_in
      - cash
      - currency
      - investment
      - itm
      - place
      - result
      - status
      - tickets
    WeekRow:
      type: object
      description: What every table shows of its tournaments.
      properties:
        tournaments:
          type: integer
          description: Bonuses are not counted.
        investment:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        returned:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Cash plus tickets.
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: Bonuses included.
        bonus:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
          description: The part of the result that came from Cash Drops and Flipouts.
        roi:
          type: number
          format: double
          nullable: true
          description: The result without bonuses, over the investment.
        itm:
          type: number
          format: double
          nullable: true
          description: Among the tournaments for which it is known.
        itm_unknown:
          type: integer
        itm_range:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: 'Low and high: with the undetermined tournaments counted as
            out of the money, and as in.'
        week:
          type: string
          format: date
          description: Its Monday.
      required:
      - bonus
      - investment
      - itm
      - itm_range
      - itm_unknown
      - result
      - returned
      - roi
      - tournaments
      - week
    WriteNoteRequest:
      type: object
      description: Both are required, so that a forgotten or misspelt field erases
        nothing.
      properties:
        tags:
          type: array
          items:
            type: string
          description: A comma also separates tags.
        note:
          type: string
      required:
      - note
      - tags
    XrayGroup:
      type: object
      properties:
        above_bb:
          type: integer
          description: Of effective stack.
        up_to_bb:
          type: integer
          nullable: true
        situation:
          enum:
          - no_decision
          - open
          - facing_limp
          - facing_open
          - three_bet
          - all_in
          type: string
          description: |-
            * `no_decision` - no_decision
            * `open` - open
            * `facing_limp` - facing_limp
            * `facing_open` - facing_open
            * `three_bet` - three_bet
            * `all_in` - all_in
          x-spec-enum-id: 36245006ee3e9751
        net_bb:
          type: number
          format: double
        hands:
          type: array
          items:
            type: string
          readOnly: true
          description: Their ids, in playing order.
      required:
      - above_bb
      - hands
      - net_bb
      - situation
      - up_to_bb
    YearLine:
      type: object
      properties:
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        by_source:
          $ref: '#/components/schemas/ResultBySource'
        converted:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: In `convert_to`. Null for play money, and while one of its
            rates is missing.
      required:
      - by_source
      - converted
      - result
    YearMonth:
      type: object
      properties:
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        by_source:
          $ref: '#/components/schemas/ResultBySource'
        converted:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: In `convert_to`. Null for play money, and while one of its
            rates is missing.
        month:
          type: string
          description: Such as `2026-03`.
      required:
      - by_source
      - converted
      - month
      - result
    YearReport:
      type: object
      properties:
        year:
          type: integer
        currencies:
          type: array
          items:
            $ref: '#/components/schemas/CurrencyYear'
        converted:
          allOf:
          - $ref: '#/components/schemas/ConvertedTotal'
          nullable: true
          description: Null without `convert_to`.
      required:
      - converted
      - currencies
      - year
    YearRoom:
      type: object
      properties:
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        by_source:
          $ref: '#/components/schemas/ResultBySource'
        converted:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: In `convert_to`. Null for play money, and while one of its
            rates is missing.
        room:
          type: string
        room_label:
          type: string
      required:
      - by_source
      - converted
      - result
      - room
      - room_label
    YearRow:
      type: object
      properties:
        result:
          type: string
          format: decimal
          example: '12.50'
          readOnly: true
        by_source:
          $ref: '#/components/schemas/ResultBySource'
        converted:
          type: string
          format: decimal
          example: '12.50'
          nullable: true
          description: In `convert_to`. Null for play money, and while one of its
            rates is missing.
        month:
          type: string
          description: Such as `2026-03`.
        room:
          type: string
        room_label:
          type: string
      required:
      - by_source
      - converted
      - month
      - result
      - room
      - room_label
    ZoneTally:
      type: object
      properties:
        hands:
          type: integer
        share:
          type: number
          format: double
          nullable: true
          description: Of all the hands counted.
        net_bb:
          type: number
          format: double
        stats:
          $ref: '#/components/schemas/Stats'
        zone:
          enum:
          - green
          - yellow
          - orange
          - red
          - dead
          type: string
          description: |-
            * `green` - green
            * `yellow` - yellow
            * `orange` - orange
            * `red` - red
            * `dead` - dead
          x-spec-enum-id: e3337a9bc5562c8a
      required:
      - hands
      - net_bb
      - share
      - stats
      - zone
    Problem:
      type: object
      description: A refusal (RFC 9457). Programs read `code`; `detail` is in the
        user's language.
      required:
      - title
      - status
      - code
      - detail
      properties:
        title:
          type: string
        status:
          type: integer
        code:
          type: string
        detail:
          type: string
        errors:
          type: array
          items:
            type: object
            required:
            - field
            - code
            - detail
            properties:
              field:
                type: string
                nullable: true
              code:
                type: string
              detail:
                type: string
  securitySchemes:
    token:
      type: http
      scheme: bearer
  responses:
    Problem400:
      description: Bad Request
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Bad Request
            status: 400
            code: invalid
            detail: 'email: Enter a valid email address.'
    Problem401:
      description: Unauthorized
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Unauthorized
            status: 401
            code: not_authenticated
            detail: 'Sign in, and send the token as “Authorization: Bearer <token>”.'
    Problem403:
      description: Forbidden
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Forbidden
            status: 403
            code: plan_required
            detail: This needs the Pro plan.
    Problem404:
      description: Not Found
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Not Found
            status: 404
            code: not_found
            detail: There is nothing here. Check the address and its trailing slash.
    Problem408:
      description: Request Timeout
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Request Timeout
            status: 408
            code: request_timeout
            detail: The request stopped arriving, and nothing was stored. Send it
              again.
    Problem409:
      description: Conflict
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Conflict
            status: 409
            code: conflict
            detail: This clashes with what is already stored.
    Problem410:
      description: Gone
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Gone
            status: 410
            code: cursor_expired
            detail: This cursor is too old. Start again with none.
    Problem411:
      description: Length Required
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Length Required
            status: 411
            code: length_required
            detail: Send the request with a Content-Length header.
    Problem412:
      description: Precondition Failed
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Precondition Failed
            status: 412
            code: stale
            detail: This has changed since you read it, so nothing was written.
    Problem413:
      description: Request Entity Too Large
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Request Entity Too Large
            status: 413
            code: too_large
            detail: A request can hold at most 5,242,880 bytes, files apart. Send
              less.
    Problem415:
      description: Unsupported Media Type
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Unsupported Media Type
            status: 415
            code: unsupported_media_type
            detail: Unsupported media type "text/plain" in request.
    Problem429:
      description: Too Many Requests
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Too Many Requests
            status: 429
            code: throttled
            detail: Request was throttled. Expected available in 12 seconds.
      headers:
        Retry-After:
          description: Seconds.
          schema:
            type: integer
    Problem503:
      description: Service Unavailable
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Service Unavailable
            status: 503
            code: busy
            detail: The service is busy. Try again in a few seconds.
      headers:
        Retry-After:
          description: Seconds.
          schema:
            type: integer
  headers:
    UnknownFields:
      description: The fields that the request sent and the route does not know, which
        were ignored. They are percent-encoded and separated by commas.
      schema:
        type: string
